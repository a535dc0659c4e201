#include "core/project/ProjectCopies.h"
#include "core/project/StoreAccess.h"
#include "core/store/Edits.h"
#include "core/store/ServerLink.h"
#include "tests/support/Fixtures.h"
#include "tests/support/FullDisk.h"
#include "tests/ui/WindowDriver.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QProcess>

#include <filesystem>

using namespace spanbench;
using namespace spanbench::test;

/// What the window does when others write to its project, or move, delete or replace the file.
class ProjectWatcherTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_project;

    static int goldSpans(const QString& path) { return int(Project::open(path).annotation(1, 0).spans.size()); }

    /// As another window would.
    void markTave() const
    {
        const Project other = Project::open(m_project);
        const Span tave{8, 12, other.annotation(1, 0).spans.front().label};
        store::commitEdit(databaseOf(other), {u"label"_s, {{1, 0, State::Finished, State::Finished, {}, {tave}}}}, {});
    }

private slots:
    void init()
    {
        const QString gold =
            m_box.emplace().writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s)});
        QDir().mkpath(m_box->path(u"a"_s));
        m_project = m_box->path(u"a/p.spanbench"_s);
        for (const QString& layer : {u"gold"_s, u"model"_s})
            QCOMPARE(command({u"import"_s, m_project, gold, u"--layer"_s, layer}).code, 0);
    }

    void anothersEditShows_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<bool>("linked");
        QTest::newRow("in front") << "Home"_ba << false;
        QTest::newRow("behind a dialog") << "Ctrl+E"_ba << false;
        QTest::newRow("with a team server") << "Home"_ba << true;
    }

    void anothersEditShows()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const bool, linked);
        if (linked)
            store::saveLink(databaseOf(Project::open(m_project)), u"dbname=unconfirmed"_s);
        WindowDriver user({m_project});
        TRY_SHOWS(user, "exactF1", u"100.0");
        user.press(keys.constData());
        markTave();
        TRY_SHOWS(user, "exactF1", u"66.7");
    }

    void anothersEditLeavesTypingAlone()
    {
        WindowDriver user({m_project});
        TRY_SHOWS(user, "exactF1", u"100.0");
        user.press("Ctrl+1");
        user.fill("task", u"Half a sent"_s);
        QCOMPARE(command({u"import"_s, m_project, m_box->path(u"g.jsonl"_s), u"--layer"_s, u"third"_s}).code, 0);
        QTRY_COMPARE(user.rows("layers").size(), 3);
        QCOMPARE(user.text("task"), u"Half a sent"_s);
    }

    void aMovedFileIsFollowed()
    {
        const QString renamed = m_box->path(u"a/renamed.spanbench"_s);
        const QString last = m_box->path(u"b/renamed.spanbench"_s);
        {
            WindowDriver user({m_project});
            user.waitForDocument(u"a"_s);
            user.press("End 1");
            // As mv does it. In some builds of Qt, QFile::rename() makes a link and then deletes the old name.
            std::filesystem::rename(m_project.toStdU16String(), renamed.toStdU16String());
            user.press("Home Right 1");
            TRY_SHOWS(user, "bannerText", renamed);
            QVERIFY(user.window().windowTitle().startsWith(u"renamed"));
            QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s)).at(0)), u"PER 0 3, PER 4 7, PER 8 12"_s);
            QVERIFY(QDir().rename(m_box->path(u"a"_s), m_box->path(u"b"_s)));
            user.window().close();
        }
        QCOMPARE(QDir(m_box->path(u"b"_s)).entryList(QDir::Files), QStringList{u"renamed.spanbench"_s});
        QCOMPARE(goldSpans(last), 3);
        QCOMPARE(ui::Preferences().recentProjects(), QStringList{last});
    }

    void aDeletedFileIsSavedAnew()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        user.press("End 1");
        QFile::remove(m_project);
        const QString rescued = m_box->path(u"a/p.rescued.spanbench"_s);
        TRY_SHOWS(user, "bannerText", rescued);
        user.waitForDocument(u"a"_s);
        user.press("Home Right 1");
        QCOMPARE(goldSpans(rescued), 3);
    }

    void quittingAtOnceSavesItAnewToo()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        user.press("End 1");
        QVERIFY(QDir(m_box->path(u"a"_s)).removeRecursively());
        user.window().close();
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(goldSpans(ui::Preferences::projectsFolder() + "/p.rescued.spanbench"_L1), 2);
    }

    void ifThatFailsTheUserChoosesAPlace()
    {
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        user.press("End 1");
        {
            const FullDisk full(100'000);
            QFile::remove(m_project);
            TRY_SHOWS(user, "bannerRemedy", u"Save the project as");
            user.press("Home Right 1");
            VERIFY_CONTAINS(user.text("bannerText") + user.text("hints"), u"The edit was not saved");
            user.window().close();
            VERIFY_CONTAINS(user.find<QMessageBox>()->text(), u"loses the project");
            user.answer(u"Cancel"_s);
        }
        user.waitForDialogs();
        user.press("Ctrl+Shift+S");
        user.chooseFile(m_box->path(u"elsewhere.spanbench"_s));
        QTRY_VERIFY2(user.window().windowTitle().startsWith(u"elsewhere"), qPrintable(user.text("bannerText")));
        QCOMPARE(goldSpans(m_box->path(u"elsewhere.spanbench"_s)), 2);
    }

    void aFileThatWasCopiedOverIsOpenedAgain()
    {
        const QString older = m_box->path(u"older.spanbench"_s);
        saveCopy(Project::open(m_project), older);
        WindowDriver user({m_project});
        user.waitForDocument(u"a"_s);
        user.press("End 1");
        TRY_SHOWS(user, "exactF1", u"66.7");
        QTRY_VERIFY(QFileInfo(m_project).lastModified() >= QFileInfo(m_project + "-wal"_L1).lastModified());
        QTest::qWait(1000);
        QCOMPARE(QProcess::execute(u"cp"_s, {older, m_project}), 0);
        TRY_SHOWS(user, "bannerText", u"written over");
        user.waitForScore(u"100.0"_s);
        user.press("Home Right 1");
        QCOMPARE(goldSpans(m_project), 2);
    }
};

REGISTER_TEST(ProjectWatcherTest)
#include "ProjectWatcherTest.moc"
