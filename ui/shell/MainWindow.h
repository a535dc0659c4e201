#pragma once

#include "core/base/Error.h"
#include "core/llm/Keys.h"
#include "core/model/Dataset.h"
#include "ui/foundation/Actions.h"
#include "ui/shell/files/FileOpener.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QPushButton;
class QCloseEvent;
class QDragEnterEvent;
class QDropEvent;

namespace spanbench::ui {

class Banner;
class Preferences;
class ProjectView;
class WelcomePage;

/// Shows the welcome page or one project, and opens what the user names.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// A project or a gold file, then any predictions for it.
    void openFiles(QStringList paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void handleActions();
    void handleProjectActions();
    void addRecentMenu();
    /// Asks first if that would end a run, or lose a project whose file is gone.
    void leaveProject(const std::function<void()>& then);
    void openProject(const QString& path);
    /// False, with the cause and any way out shown, if it cannot be opened.
    bool openOrOfferBackups(const QString& path);
    bool showError(const Error& error);
    void closeProject();
    void offerBackups(const QString& project);
    void openDemo();
    FileOpener* import(const QStringList& files, const QString& project, DatasetId dataset,
                       FileOpener::Mode mode = FileOpener::Mode::Usual);
    void addDocuments();
    void saveAs(const QString& path);
    /// The project that was at `from` is at `to` from now on: it was moved, or saved as a new file.
    void continueAt(const QString& from, const QString& to);
    void showLocation();
    bool hasLostItsFile() const;
    /// Saves a project whose file is lost anew, and opens one that was written over again. False if that failed.
    bool recoverFile();
    void drop(const QStringList& paths, FileOpener::Mode mode = FileOpener::Mode::Usual);

    Preferences& m_preferences;
    Keys m_keys;
    Actions m_actions;
    Banner* m_banner;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome = nullptr;
    ProjectView* m_project = nullptr;
    QLabel* m_status;
    QLabel* m_location;
    QPushButton* m_sync;
};

} // namespace spanbench::ui
