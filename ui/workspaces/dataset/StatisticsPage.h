#pragma once

#include "core/analysis/DatasetStatistics.h"
#include "core/model/Layer.h"
#include "ui/foundation/Job.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace spanbench::ui {

class ChartView;
class FigureTable;
class Session;

/// The dataset in figures, and the way to split it.
class StatisticsPage : public QWidget {
    Q_OBJECT
public:
    explicit StatisticsPage(const ProjectContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCatalog();
    void reload();
    void showStatistics(const DatasetStatistics& found);

    Session& m_session;
    QComboBox* m_layer;
    /// By the user, who may want to see an empty one.
    LayerId m_chosen = 0;
    QTableWidget* m_splits;
    FigureTable* m_labels;
    ChartView* m_documentLengths;
    ChartView* m_spanLengths;
    Job m_job{this};
};

} // namespace spanbench::ui
