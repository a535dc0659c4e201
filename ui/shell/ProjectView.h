#pragma once

#include "ui/session/RunController.h"
#include "ui/session/Session.h"

#include <QWidget>

class QComboBox;

namespace spanbench::ui {

class LiveSync;
class AnalysisPage;
class TeamActions;
class Tabs;
class AnnotatePage;
class AdjudicatePage;
class Actions;
class Banner;
class ComparePage;
class DatasetPage;
class Preferences;
class RunStrip;
class RunsPage;

/// An open project: its workspaces, and the bar that switches between them.
class ProjectView : public QWidget {
    Q_OBJECT
public:
    ProjectView(std::unique_ptr<Session> session, Actions& actions, Preferences& preferences, Keys& keys,
                Banner& banner);
    ~ProjectView() override;

    Session& session() const { return *m_session; }
    bool hasActiveRun() const { return m_runs.latestActive() != 0; }
    LiveSync& sync() const { return *m_sync; }
    void compare(LayerId layer, const QString& query = {});
    void adjudicate(RoundId round);
    void mergePackets(const QStringList& paths);
    /// To where the user was when the project was last closed.
    void returnTo(const Json& place);

signals:
    void reported(const QString& status);

private:
    void buildWorkspaces(Banner& banner);
    void connectTeam(Banner& banner);
    void revisit(const Edit& edit);
    Json place() const;
    void listDatasets();
    void connectRuns(Banner& banner);
    void connectAnalysis();
    void exportLayer();

    std::unique_ptr<Session> m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    RunController m_runs;
    Tabs* m_tabs;
    AnnotatePage* m_annotatePage;
    TeamActions* m_team = nullptr;
    LiveSync* m_sync = nullptr;
    QWidget* m_packetControls = nullptr;
    // A packet has none of these.
    QComboBox* m_datasets = nullptr;
    RunStrip* m_strip = nullptr;
    DatasetPage* m_datasetPage = nullptr;
    ComparePage* m_comparePage = nullptr;
    AdjudicatePage* m_adjudicatePage = nullptr;
    RunsPage* m_runsPage = nullptr;
    AnalysisPage* m_analysisPage = nullptr;
};

} // namespace spanbench::ui
