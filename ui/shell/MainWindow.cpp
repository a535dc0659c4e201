#include "ui/shell/MainWindow.h"

#include "core/base/Files.h"
#include "core/model/ProjectSuffix.h"
#include "core/project/Demo.h"
#include "core/project/KnownProjects.h"
#include "core/project/ProjectCopies.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Language.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/ProjectWatcher.h"
#include "ui/shell/ProjectView.h"
#include "ui/shell/WelcomePage.h"
#include "ui/shell/commands/ViewCommands.h"
#include "ui/shell/files/AddDocumentsDialog.h"
#include "ui/shell/files/BackupDialog.h"
#include "ui/shell/files/FileOpener.h"
#include "ui/shell/files/NewProjectDialog.h"
#include "ui/shell/team/JoinDialog.h"
#include "ui/shell/team/LiveSync.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/LongTask.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCloseEvent>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <Qt>

namespace spanbench::ui {
namespace {

QStringList localFiles(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data->urls())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    return paths;
}

/// Files that are chosen together come in no order that means anything.
QStringList withReferenceFirst(QStringList paths)
{
    std::stable_partition(paths.begin(), paths.end(), [](const QString& path) {
        const QString name = QFileInfo(path).fileName().toLower();
        return name.endsWith(projectSuffix) || name.contains(u"gold") || name.contains(u"expert") ||
               name.contains(u"reference");
    });
    return paths;
}

/// The actions get their names as they are made.
QWidget* inLanguage(QWidget* window, const Preferences& preferences)
{
    applyLanguage(preferences.language());
    return window;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences) : m_preferences(preferences), m_actions(inLanguage(this, preferences))
{
    // Before any widget is made, since they derive their fonts from the application's.
    applyTheme(*this, preferences.themeChoice(), preferences.colorBlindSafe());
    m_banner = named(new Banner, "banner");
    m_pages = new QStackedWidget;
    m_status = named(new ElidedLabel("muted"), "status");
    m_location = new ElidedLabel("muted");
    m_status->setContentsMargins(10, 0, 0, 0);
    m_location->setContentsMargins(0, 0, 10, 0);
    m_location->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->addWidget(m_status, 3);
    statusBar()->addWidget(m_location, 2);
    m_sync = named(button(m_actions["team.server"], "link"), "syncStatus");
    statusBar()->addPermanentWidget(m_sync);
    statusBar()->setSizeGripEnabled(false);
    setCentralWidget(frame(column({m_banner, {m_pages, 1}}, 0)));
    setAcceptDrops(true);

    showErrorsWith(this, [this](const Error& error) { return showError(error); });
    m_actions.fill(menuBar());
    addRecentMenu();
    handleActions();
    m_welcome = new WelcomePage(m_actions);
    m_pages->addWidget(m_welcome);
    on(m_welcome, &WelcomePage::projectChosen, this, &MainWindow::openOrOfferBackups, Qt::QueuedConnection);
    closeProject();
    // The screen may be smaller than the last one, and must hold the title bar too, whose size is not known yet.
    constexpr QMargins decoration(2, 36, 2, 4);
    const QSize wanted = restoreGeometry(preferences.geometry()) ? size() : QSize(1440, 860);
    if (!isMaximized())
        resize(wanted.boundedTo(screen()->availableSize().shrunkBy(decoration)));
}

MainWindow::~MainWindow()
{
    // They refer to the keys and the actions, which are members and would go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_project;
}

void MainWindow::handleActions()
{
    const auto begin = [this](const QString& path) {
        openProject(path);
        m_project->annotateAs(m_project->session().layers().first().id);
        addDocuments();
    };
    m_actions.handle("file.new", this, [=, this] { leaveProject([=, this] { askForNewProject(this, begin); }); });
    m_actions.handle("file.open", this, [this] {
        chooseFiles(this, m_preferences, tr("Open"), FileKind::Anything,
                    [this](const QStringList& paths) { openFiles(withReferenceFirst(paths)); });
    });
    const auto importOne = [this](const QString& path) {
        if (m_project && !m_project->session().isPacket())
            drop({path}, FileOpener::Mode::AlwaysAsk);
        else
            import({path}, {}, 0, FileOpener::Mode::AlwaysAsk);
    };
    m_actions.handle("file.import", this, [=, this] {
        chooseFiles(this, m_preferences, tr("Import"), FileKind::Dataset,
                    [importOne](const QStringList& paths) { importOne(paths.first()); });
    });
    m_actions.handle("file.importFolder", this,
                     [=, this] { chooseFolder(this, m_preferences, tr("Import a folder"), importOne); });
    m_actions.handle("file.demo", this, [this] { leaveProject([this] { openDemo(); }); });
    m_actions.handle("team.join", this, [this] {
        auto* dialog = new JoinDialog(this, m_preferences);
        on(dialog, &JoinDialog::joined, this, [this](const QString& path) {
            leaveProject([this, path] {
                closeProject();
                openProject(path);
            });
        });
        openDialog(dialog, tr("Join a team"));
    });
    m_actions.handle("file.quit", this, [this] { close(); });
    new ViewCommands(this, m_actions, m_preferences, *m_banner);
}

bool MainWindow::showError(const Error& error)
{
    // The user asked for it, so it needs no banner.
    if (error.kind() == Error::Cancelled)
        m_status->setText(error.message());
    else
        m_banner->fail(error.message());
    return true;
}

void MainWindow::offerBackups(const QString& project)
{
    auto* dialog = new BackupDialog(this, project);
    on(dialog, &BackupDialog::restored, this, [this, project](const QString& path) {
        openFiles({path});
        KnownProjects(Preferences::projectsFolder()).carryOn(project, path);
    });
    openDialog(dialog, tr("Restore a backup"));
}

void MainWindow::handleProjectActions()
{
    const auto add = [this](const QString& title, bool asDataset) {
        chooseFiles(this, m_preferences, title, FileKind::Dataset, [this, asDataset](const QStringList& paths) {
            const Session& session = m_project->session();
            import(asDataset ? withReferenceFirst(paths) : paths, session.path(), asDataset ? 0 : session.dataset().id);
        });
    };
    if (!m_project->session().isPacket()) {
        m_actions.handle("file.addDocuments", m_project, [this] { addDocuments(); });
        m_actions.handle("file.addPredictions", m_project, [add] { add(tr("Add predictions"), false); });
        m_actions.handle("file.addDataset", m_project, [add] { add(tr("Add a dataset"), true); });
    }
    m_actions.handle("file.restore", m_project, [this] { offerBackups(m_project->session().path()); });
    m_actions.handle("file.close", m_project, [this] { leaveProject([this] { closeProject(); }); });
    const auto saveTo = [this](const QString& path) {
        if (hasLostItsFile())
            saveAs(path);
        else
            leaveProject([this, path] { saveAs(path); });
    };
    m_actions.handle("file.saveAs", m_project, [this, saveTo] {
        chooseTarget(this, m_preferences, tr("Save the project as"), FileKind::Project,
                     projectTitle(m_project->session().path()), saveTo);
    });
}

void MainWindow::addRecentMenu()
{
    auto* recent = new QMenu(tr("Recent"), this);
    menuBar()->actions().first()->menu()->insertMenu(m_actions["file.demo"], recent);
    on(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_preferences.recentProjects())
            recent->addAction(withoutMnemonics(projectDescription(path)), this, [this, path] { openFiles({path}); });
        if (recent->isEmpty())
            recent->addAction(tr("None yet"))->setEnabled(false);
    });
}

void MainWindow::leaveProject(const std::function<void()>& then)
{
    const auto recoverFirst = [this, then] {
        if (recoverFile())
            return then();
        ask(this, tr("The project's file is gone, and no new one could be written. Leaving now loses the project."),
            {{tr("Save the project as…"), [this] { m_actions["file.saveAs"]->trigger(); }}, {tr("Lose it"), then}});
    };
    if (hasLostItsFile())
        post(this, recoverFirst);
    else if (m_project && m_project->hasActiveRun())
        ask(this, tr("A run is under way. Its replies so far are saved, and it can be resumed later."),
            {{tr("Stop the run"), then}});
    else
        post(this, then);
}

void MainWindow::openFiles(QStringList paths)
{
    if (paths.isEmpty())
        return;
    leaveProject([this, paths = std::move(paths)] {
        m_banner->hide();
        if (!paths.first().endsWith(projectSuffix) && !Project::isProjectFile(paths.first()))
            import(paths, {}, 0);
        else if (openOrOfferBackups(paths.first()) && paths.size() > 1 && !m_project->session().isPacket())
            import(paths.mid(1), paths.first(), m_project->session().dataset().id);
    });
}

bool MainWindow::openOrOfferBackups(const QString& path)
{
    const auto opened = attempt([&] { openProject(path); });
    if (!opened) {
        std::function<void()> restore;
        if (!listBackups(path).isEmpty())
            restore = [this, path] { offerBackups(path); };
        m_banner->fail(opened.error(), tr("Restore a backup…"), restore);
    }
    return bool(opened);
}

void MainWindow::openProject(const QString& path)
{
    if (m_project && isSameFile(path, m_project->session().path()))
        return;
    Project project = Project::open(path);
    // A damaged file should fail before the open project is given up.
    project.datasets();
    closeProject();
    m_project = new ProjectView(m_pages, std::move(project), m_actions, m_preferences, m_keys, *m_banner);
    on(&m_project->session(), &Session::reported, m_status, &QLabel::setText);
    const auto showSync = [this](const QString& status) {
        m_sync->setText(withoutMnemonics(excerpt(status, 80)));
        m_sync->setToolTip(plainTip(status));
        m_sync->setVisible(!status.isEmpty());
    };
    on(&m_project->sync(), &LiveSync::statusChanged, this, showSync);
    showSync(m_project->sync().status());
    on(&m_project->watcher(), &ProjectWatcher::moved, this, [this](const QString& from) {
        const QString to = m_project->session().path();
        continueAt(from, to);
        m_banner->inform(tr("The project has been moved to %1. Your work goes on there.").arg(to));
    });
    on(
        &m_project->watcher(), &ProjectWatcher::lost, this, [this] { recoverFile(); }, Qt::QueuedConnection);
    handleProjectActions();
    m_pages->setCurrentIndex(m_pages->addWidget(m_project));

    m_project->setFocus();
    m_status->setText(tr("Every edit is saved as you make it"));
    if (const Dataset& dataset = m_project->session().dataset(); dataset.id != 0 && dataset.listedCount() == 0)
        m_banner->inform(tr("“%1” has no documents yet.").arg(dataset.name), tr("Add documents…"),
                         [this] { m_actions["file.addDocuments"]->trigger(); });
    showLocation();
}

void MainWindow::showLocation()
{
    const QString path = m_project->session().path();
    m_preferences.addRecentProject(path);
    KnownProjects(Preferences::projectsFolder()).remember(path);
    setWindowTitle(projectTitle(path) + u" – Spanbench"_s);
    m_location->setText(
        QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).replace(QDir::homePath() + u'/', u"~/"_s));
}

void MainWindow::closeProject()
{
    if (m_project)
        m_project->watcher().noticeMove();
    delete std::exchange(m_project, nullptr);
    m_banner->hide();
    m_welcome->setRecent(m_preferences.recentProjects());
    m_welcome->setFocus();
    setWindowTitle(u"Spanbench"_s);
    m_status->clear();
    m_location->clear();
    m_sync->hide();
}

void MainWindow::openDemo()
{
    const auto work = [folder = Preferences::projectsFolder()](Progress& progress) {
        QDir().mkpath(folder);
        // The demo of an earlier release may hold the user's work, so today's goes beside it.
        for (int number = 1;; ++number) {
            QString path = folder + (number == 1 ? u"/Demo"_s : u"/Demo %1"_s.arg(number)) + projectSuffix;
            Project project = Project::openOrCreate(path);
            const bool isNew = project.datasets().isEmpty();
            std::ignore = addDemo(project, progress);
            if (isNew || isDemo(project))
                return path;
        }
    };
    LongTask::run(this, tr("Preparing the demo…"), work, [this](const QString& path) { openOrOfferBackups(path); });
}

void MainWindow::addDocuments()
{
    const Session& session = m_project->session();
    askForDocuments(this, m_preferences, session.dataset(),
                    [this, project = session.path(), dataset = session.dataset().id](const ChosenDocuments& chosen) {
                        import(chosen.files, project, dataset, FileOpener::Mode::AddDocuments)->keep(chosen.scratch);
                    });
}

FileOpener* MainWindow::import(const QStringList& files, const QString& project, DatasetId dataset,
                               FileOpener::Mode mode)
{
    auto* opener = new FileOpener(this, *m_banner, m_preferences, files, project, dataset, mode);
    on(opener, &FileOpener::reported, m_status, &QLabel::setText);
    on(opener, &FileOpener::opened, this, [this](const Written<OpenedFile>& file) {
        const auto& [opened, changes] = file;
        const ImportReport& report = opened.report;
        if (m_project && isSameFile(opened.project, m_project->session().path())) {
            m_project->session().announce(changes);
            // The opener's writes count as another's. Now, or all would be scored again a moment later.
            m_project->session().catchUpWithOthers();
        } else if (!openOrOfferBackups(opened.project)) {
            return;
        }
        if (opened.asDocuments && !m_project->session().layer(report.layer).inRound &&
            !m_project->session().isPacket()) {
            m_banner->hide();
            m_project->session().showDataset(report.dataset);
            return m_project->annotateAs(report.layer);
        }
        // The user is to find the project as they left it.
        const auto [reference, prediction] = m_project->comparedLayers();
        if (opened.known && opened.round == 0 && (report.layer == reference || report.layer == prediction))
            return;
        // Of a file that holds gold and one prediction, the prediction.
        m_project->comparePrediction(report.layers.size() == 2 && report.parts.first().isEmpty() ? report.layers.last()
                                                                                                 : report.layer);
        if (opened.round != 0)
            m_project->adjudicate(opened.round);
    });
    return opener;
}

void MainWindow::saveAs(const QString& path)
{
    const QString original = m_project->session().path();
    if (hasLostItsFile()) {
        // Only the project that is open can still read it.
        saveCopy(m_project->session().project(), path);
        closeProject();
        return continueAt(original, path);
    }
    // Closed first, so that no reply reaches the old file after the copy was made.
    closeProject();
    const auto goBack = [this, original](const Error& error) {
        openProject(original);
        showError(error);
    };
    LongTask::run(
        this, tr("Saving the project…"), [original, path](Progress&) { saveCopy(Project::open(original), path); },
        [this, original, path] { continueAt(original, path); }, goBack);
}

void MainWindow::continueAt(const QString& from, const QString& to)
{
    m_preferences.setPlace(to, m_preferences.place(from));
    if (m_project)
        showLocation();
    else
        openProject(to);
    KnownProjects(Preferences::projectsFolder()).carryOn(from, to);
}

bool MainWindow::hasLostItsFile() const
{
    return m_project && m_project->session().project().fileState() == FileState::Lost;
}

bool MainWindow::recoverFile()
{
    if (!m_project || m_project->session().project().fileState() == FileState::InUse)
        return true;
    const QString original = m_project->session().path();
    if (!hasLostItsFile()) {
        // They count on a project, and this one may not open again.
        for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            dialog->reject();
        closeProject();
        if (openOrOfferBackups(original))
            m_banner->inform(tr("Another program has written over %1, so it was opened again.").arg(original),
                             tr("Restore a backup…"), [this, original] { offerBackups(original); });
        return true;
    }
    const QString cause = tr("%1 has been deleted or replaced while it was open.").arg(original);
    const auto saved = attempt([&] { return saveAnew(m_project->session().project(), Preferences::projectsFolder()); });
    if (!saved) {
        m_banner->fail(cause + u' ' + saved.error(), tr("Save the project as…"),
                       [this] { m_actions["file.saveAs"]->trigger(); });
        return false;
    }
    closeProject();
    continueAt(original, *saved);
    m_banner->inform(tr("%1 All your work is saved anew in %2, and goes on there.").arg(cause, *saved));
    return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Never a move, after which a file manager would delete the user's file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    drop(withReferenceFirst(localFiles(event->mimeData())));
}

void MainWindow::drop(const QStringList& paths, FileOpener::Mode mode)
{
    if (!m_project || paths.isEmpty())
        return openFiles(paths);
    const Session& session = m_project->session();
    const QString name =
        paths.size() == 1 ? QFileInfo(paths.first()).fileName() : tr("these %1 files").arg(paths.size());
    const bool projects = paths.first().endsWith(projectSuffix);
    if (projects && !session.rounds().isEmpty())
        return ask(this, tr("What should become of %1?").arg(name),
                   {{tr("Merge as packets"), [this, paths] { m_project->mergePackets(paths); }},
                    {tr("Open"), [this, paths] { openFiles(paths.first(1)); }}});
    if (projects || session.isPacket())
        return openFiles(paths);
    const auto asDocuments = [=, this, project = session.path(), dataset = session.dataset().id] {
        import(paths, project, dataset, FileOpener::Mode::AddDocuments);
    };
    if (paths.size() == 1 && session.dataset().id != 0 && session.dataset().listedCount() == 0)
        return asDocuments();
    ask(this, tr("What should become of %1?").arg(name),
        {{tr("Predictions for “%1”").arg(excerpt(session.dataset().name, 30)),
          [=, this, project = session.path(), dataset = session.dataset().id] {
              import(paths, project, dataset, mode);
          }},
         {tr("More documents"), asDocuments},
         {tr("Another dataset here"), [=, this, project = session.path()] { import(paths, project, 0, mode); }},
         {tr("A new project"), [=, this] { leaveProject([=, this] { import(paths, {}, 0, mode); }); }}});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_preferences.setGeometry(saveGeometry());
    if (m_project)
        m_project->watcher().noticeMove();
    if (!m_project || (!m_project->hasActiveRun() && !hasLostItsFile()))
        return;
    event->ignore();
    leaveProject([this] {
        closeProject();
        close();
    });
}

} // namespace spanbench::ui
