#pragma once

#include "core/analysis/DatasetStatistics.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace spanbench::ui {

class Actions;
class ChartView;
class FigureTable;
class Session;

/// The dataset in figures, and the way to split it.
class StatisticsPage : public QWidget {
    Q_OBJECT
public:
    StatisticsPage(Session& session, Actions& actions);

signals:
    void searchRequested(const QString& query);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCatalog();
    void reload();
    void showStatistics(const DatasetStatistics& found);

    Session& m_session;
    QComboBox* m_layer;
    QTableWidget* m_splits;
    FigureTable* m_labels;
    ChartView* m_documentLengths;
    ChartView* m_spanLengths;
    Job m_job;
};

} // namespace spanbench::ui
