#pragma once

#include "core/project/History.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/Session.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/Workspace.h"

#include <QMap>
#include <QWidget>

#include "core/llm/Keys.h"

namespace spanbench::ui {

class Banner;
class DemoHints;
class LiveSync;
class ProjectWatcher;
class Tabs;
class TeamCommands;

class RunCommands;

/// An open project: its workspaces, the bar that switches between them, and the commands that span them.
class ProjectView : public QWidget, public Navigator {
    Q_OBJECT

public:
    /// It opens where the user was when the project was last closed.
    ProjectView(QWidget* parent, Project project, Actions& actions, Preferences& preferences, Keys& keys,
                Banner& banner);
    ~ProjectView() override;

    Session& session() const { return m_context.session; }
    bool hasActiveRun() const;
    LiveSync& sync() const { return *m_sync; }
    ProjectWatcher& watcher() const { return *m_watcher; }
    void mergePackets(const QStringList& paths);

    void comparePrediction(LayerId layer, const QString& query = {}) override;
    void compareWithReference(LayerId layer) override;
    void comparePlace(const AnalysisRequest& layers, const Place& place) override;
    std::pair<LayerId, LayerId> comparedLayers() override;
    void annotateAs(LayerId layer) override;
    void review(LayerId run) override;
    void annotatePlace(LayerId layer, DocumentRange place, LabelId label) override;
    void labelEverywhere(const QString& text, LabelId label) override;
    void leaveSpans() override;
    void adjudicate(RoundId round) override;
    void showQueue(const QueueFilter& filter) override;
    Round roundInView() const override;
    void showAnalysis() override;
    QString comparedSplit() override;
    void analyseTwoRuns(const AnalysisRequest& request) override;
    void showErrorsOf(LayerId layer) override;
    void setUpRun(const RunSettings& settings) override;

private:
    void addWorkspaces();
    void addPacketControls();
    void addProjectControls(Banner& banner);
    void addDatasetChooser();
    void savePlace();
    /// Hands the layer and the search of Annotate or Compare on to Spans.
    void followIntoSpans();
    /// These build it if need be.
    template <class Page>
    Page& workspace(const char* action);
    template <class Page>
    Page& enter(const char* action);
    Workspace& current() const;
    void showStep(const Written<std::optional<HistoryStep>>& step);

    // In this order, so that what the others refer to is made first and deleted last.
    Session* m_session;
    ProjectContext m_context;
    Json m_place;
    Tabs* m_tabs;
    QMap<QString, Workspace*> m_built;
    /// The last workspace other than Spans.
    QString m_beforeSpans = u"view.annotate"_s;
    TeamCommands* m_team;
    LiveSync* m_sync;
    RunCommands* m_runCommands = nullptr;
    ProjectWatcher* m_watcher = nullptr;
    DemoHints* m_hints = nullptr;
};

} // namespace spanbench::ui
