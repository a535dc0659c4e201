#pragma once

#include "core/project/Project.h"
#include "core/report/ResultTable.h"
#include "ui/foundation/Job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QKeyEvent;
class QLabel;
class QLayout;

namespace spanbench::ui {

class Concordance;
class ResultTableView;
class Session;

/// A result's tables, computed off the GUI thread whenever they are on show and out of date. Under them opens a
/// concordance of the spans behind the figure that was chosen.
class AnalysisView : public QWidget {
    Q_OBJECT

public:
    using Work = std::function<AnalysisResult(const Project&, Progress&)>;

    /// `lines` gives the tables' ids as they stand side by side.
    AnalysisView(Session& session, const std::vector<std::vector<const char*>>& lines, QLayout* controls = nullptr);

    /// Without work, it shows `advice`.
    void setWork(const Work& work, const QString& advice = {});

signals:
    void placeChosen(const spanbench::Place& place);
    void layerChosen(spanbench::LayerId layer);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void outdate();
    void compute();
    /// Of several, the user picks one.
    void chooseLayer(const QList<LayerId>& layers);
    void listPlaces(const Cell& cell, const QString& title);
    void closePlaces();

    Session& m_session;
    Work m_work;
    bool m_stale = false;
    Job m_job{this};
    Job m_listing{this};
    QTimer m_soon;
    AnalysisResult m_result;
    std::vector<Place> m_listed;
    QLabel* m_summary;
    QWidget* m_body = nullptr;
    QHash<QByteArray, ResultTableView*> m_views;
    QPointer<QWidget> m_origin;
    QLabel* m_placesTitle;
    Concordance* m_places;
    QWidget* m_placesPanel = nullptr;
};

} // namespace spanbench::ui
