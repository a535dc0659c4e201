#pragma once

#include "ui/Session.h"
#include "ui/runs/RunController.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace spanbench::ui {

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
    void compare(LayerId layer, const QString& query = {});

signals:
    void reported(const QString& status);

private:
    QPushButton* addWorkspace(const char* action, QWidget* page);
    void showWorkspace(QWidget* page);
    void listDatasets();
    void connectRuns(Banner& banner);
    void exportLayer();

    std::unique_ptr<Session> m_session;
    Actions& m_actions;
    Preferences& m_preferences;
    RunController m_runs;
    QStackedWidget* m_pages;
    QHash<QWidget*, QPushButton*> m_tabs;
    QComboBox* m_datasets;
    RunStrip* m_strip;
    DatasetPage* m_datasetPage;
    ComparePage* m_comparePage;
    RunsPage* m_runsPage;
};

} // namespace spanbench::ui
