#pragma once

#include "core/project/Project.h"
#include "core/report/ResultTable.h"
#include "ui/foundation/Job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QLabel;
class QLayout;

namespace spanbench::ui {

class Actions;
class ResultTableView;
class Session;
class SpanTable;

/// A result's tables, computed off the GUI thread whenever they are on show and out of date. Under them opens the
/// table of the spans behind the figure that was chosen.
class AnalysisView : public QWidget {
    Q_OBJECT

public:
    using Work = std::function<AnalysisResult(const Project&, Progress&)>;

    /// `lines` gives the tables' ids as they stand side by side.
    AnalysisView(Session& session, Actions& actions, const std::vector<std::vector<const char*>>& lines,
                 QLayout* controls = nullptr);

    /// Without work, it shows `advice`.
    void setWork(const Work& work, const QString& advice = {});
    /// The layer that is edited in the table of spans.
    void setReference(LayerId layer) { m_reference = layer; }
    bool isListing(LayerId layer) const;

signals:
    void placeChosen(const spanbench::Place& place);
    void layerChosen(spanbench::LayerId layer);

protected:
    void showEvent(QShowEvent* event) override;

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
    QTimer m_soon;
    AnalysisResult m_result;
    LayerId m_reference = 0;
    QLabel* m_summary;
    QWidget* m_body = nullptr;
    QHash<QByteArray, ResultTableView*> m_views;
    QPointer<QWidget> m_origin;
    QLabel* m_placesTitle;
    SpanTable* m_places;
};

} // namespace spanbench::ui
