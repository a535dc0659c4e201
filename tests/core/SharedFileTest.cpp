#include "core/base/Files.h"
#include "core/project/NewProjectGuard.h"
#include "core/project/ProjectCopies.h"
#include "core/project/StoreAccess.h"
#include "core/store/Privacy.h"
#include "core/store/ProjectFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <filesystem>

using namespace spanbench;
using namespace spanbench::test;

/// A project's file while it is open: copied, moved, deleted, replaced, and shared with other processes.
class SharedFileTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_gold;
    QString m_path;
    int m_edits = 0;

    void edit(const Project& project) { store::allowHost(databaseOf(project), QString::number(++m_edits)); }

    static int editsIn(const QString& path)
    {
        return int(store::openProject(path)->scalar("SELECT count(*) FROM allowed_hosts"));
    }

    /// In a copy that another program makes without the log; -1 if that caught the file in mid-write.
    int inTheFileAlone(const QString& path, const char* count = "SELECT count(*) FROM allowed_hosts") const
    {
        const QString copy = m_box->path(u"alone"_s);
        QProcess::execute(u"cp"_s, {path, copy});
        const auto found = attempt([&] { return store::openProject(copy)->scalar(count); });
        return found ? int(*found) : -1;
    }

    static void move(const QString& from, const QString& to)
    {
        std::filesystem::rename(from.toStdString(), to.toStdString());
    }

    QStringList filesIn(const QString& folder) const
    {
        return QDir(m_box->path(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    static void start(QProcess& process, const QStringList& arguments)
    {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QStringLiteral(SPANBENCH_PROGRAM), arguments);
    }

    static int exitCodeOf(QProcess& process)
    {
        process.waitForFinished();
        return process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit
                   ? process.exitCode()
                   : -1;
    }

private slots:
    void init()
    {
        std::vector<Json> records(4);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Osk, day %1"_s.arg(i), u"PER 0 3"_s);
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, records);
        QDir().mkpath(m_box->path(u"a"_s));
        m_path = m_box->path(u"a/p.spanbench"_s);
        m_edits = 0;
        QCOMPARE(command({u"import"_s, m_path, m_gold, u"--layer"_s, u"gold"_s}).code, 0);
    }

    void afterARestTheFileAloneHoldsEveryEdit()
    {
        const Project project = Project::open(m_path);
        for (int turn = 1; turn <= 2; ++turn) {
            edit(project);
            QTRY_COMPARE(inTheFileAlone(m_path), turn);
        }
    }

    void aWriterThatNeverRestsReachesTheFileToo()
    {
        const Project project = Project::open(m_path);
        QTRY_VERIFY((edit(project), inTheFileAlone(m_path) > 0));
    }

    void closingFillsTheFileWhileOthersHaveItOpen()
    {
        const Project other = Project::open(m_path);
        edit(Project::open(m_path));
        QCOMPARE(inTheFileAlone(m_path), 1);
    }

    void aReaderOnlyDelaysIt()
    {
        const Project project = Project::open(m_path);
        const auto reader = store::openProject(m_path);
        {
            const Transaction snapshot(*reader, Transaction::Read);
            QCOMPARE(reader->scalar("SELECT count(*) FROM allowed_hosts"), 0);
            edit(project);
            QTest::qWait(600);
        }
        QTRY_COMPARE(inTheFileAlone(m_path), 1);
    }

    void aMoveIsFollowed_data()
    {
        QTest::addColumn<QStringList>("moves");
        QTest::addColumn<QString>("end");
        const auto add = [](const char* name, const QString& moves, const QString& end) {
            QTest::newRow(name) << moves.split(u' ') << end;
        };
        add("renamed", u"a/p.spanbench a/q.spanbench"_s, u"a/q.spanbench"_s);
        add("into another folder", u"a/p.spanbench b/青.spanbench"_s, u"b/青.spanbench"_s);
        add("its folder", u"a c"_s, u"c/p.spanbench"_s);
        add("both", u"a c c/p.spanbench b/q"_s, u"b/q"_s);
        add("and back", u"a/p.spanbench b/q b/q a/p.spanbench"_s, u"a/p.spanbench"_s);
    }

    void aMoveIsFollowed()
    {
        QFETCH(const QStringList, moves);
        QFETCH(const QString, end);
        QDir().mkpath(m_box->path(u"b"_s));
        for (const bool editsGoOn : {false, true}) {
            {
                const Project project = Project::open(m_path);
                const Project job = project.opener()();
                edit(project);
                for (int step = 0; step < moves.size(); step += 2) {
                    move(m_box->path(moves[step]), m_box->path(moves[step + 1]));
                    if (editsGoOn)
                        edit(job);
                }
                if (editsGoOn) {
                    QCOMPARE(project.path(), m_box->path(end));
                    edit(project.opener()());
                    edit(project);
                    QTRY_COMPARE(inTheFileAlone(m_box->path(end)), m_edits);
                }
            }
            QCOMPARE((filesIn(u"a"_s) + filesIn(u"b"_s) + filesIn(u"c"_s)), QStringList{QFileInfo(end).fileName()});
            QCOMPARE(editsIn(m_box->path(end)), m_edits);
            for (auto step = moves.size() - 2; step >= 0; step -= 2)
                move(m_box->path(moves[step + 1]), m_box->path(moves[step]));
        }
    }

    void anotherProcessMeetsTheMovedProjectAndItsBackups()
    {
        const Project project = Project::open(m_path);
        backUp(m_path, Progress());
        const QString moved = m_box->path(u"a/q.spanbench"_s);
        edit(project);
        move(m_path, moved);
        QProcess atTheNewName;
        QProcess atTheOldName;
        start(atTheNewName, {u"import"_s, moved, m_gold, u"--layer"_s, u"second"_s});
        start(atTheOldName, {u"import"_s, m_path, m_gold, u"--layer"_s, u"new"_s});
        QVERIFY2(exitCodeOf(atTheNewName) == 0, atTheNewName.readAll());
        QVERIFY2(exitCodeOf(atTheOldName) == 0, atTheOldName.readAll());
        QCOMPARE(project.layers(1).size(), 2);
        QCOMPARE(editsIn(moved), 1);
        QCOMPARE(listBackups(moved).size(), 1);
        QCOMPARE(Project::open(m_path).layers(1).size(), 1);
        QCOMPARE(editsIn(m_path), 0);
    }

    void aRunFillsTheFileAndGoesOnAfterAMove()
    {
        ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::Response{.body = ScriptedServer::stream(request.text).body,
                                            .held = request.text.endsWith(u'3')};
        });
        QProcess run;
        start(run, {u"run"_s, m_path + ":gold"_L1, u"--project"_s, m_path, u"--config"_s, u"zero-shot"_s,
                    u"--base-url"_s, server.baseUrl(), u"--model"_s, u"m"_s, u"-o"_s, m_box->path(u"out"_s)});
        QTRY_COMPARE_WITH_TIMEOUT(inTheFileAlone(m_path, "SELECT count(*) FROM replies"), 3, 20'000);
        const QString moved = m_box->path(u"a/q.spanbench"_s);
        move(std::exchange(m_path, moved), moved);
        server.release();
        QVERIFY2(exitCodeOf(run) == 0, run.readAll());
        QCOMPARE(inTheFileAlone(m_path, "SELECT count(*) FROM replies"), 4);
    }

    void aDeletedOrReplacedFileIsSavedAnew()
    {
        const QString other = m_box->path(u"other.spanbench"_s);
        const Project project = Project::open(m_path);
        saveCopy(project, other);
        edit(project);
        move(other, m_path);
        VERIFY_CONTAINS(errorOf([&] { edit(project); }), u"deleted or replaced");
        VERIFY_CONTAINS(errorOf([&] { project.opener()(); }), u"deleted or replaced");
        QCOMPARE(editsIn(m_path), 0);
        QCOMPARE(editsIn(saveAnew(project, {})), 1);
        QCOMPARE(filesIn(u"a"_s), (QStringList{u"p.rescued.spanbench"_s, u"p.spanbench"_s}));

        QVERIFY(QDir(m_box->path(u"a"_s)).removeRecursively());
        QCOMPARE(saveAnew(project, m_box->path(u"b"_s)), m_box->path(u"b/p.rescued.spanbench"_s));
        QCOMPARE(editsIn(m_box->path(u"b/p.rescued.spanbench"_s)), 1);
    }

    void workOnAFileThatIsDeletedMeanwhileFails()
    {
        const Project project = Project::open(m_path);
        Transaction transaction(databaseOf(project));
        edit(project);
        QFile::remove(m_path);
        VERIFY_CONTAINS(errorOf([&] { transaction.commit(); }), u"deleted or replaced");
    }

    void aMoveNeverReplacesAnothersLog()
    {
        const Project project = Project::open(m_path);
        const QString log = m_box->write(u"q-wal"_s, "another's work");
        edit(project);
        move(m_path, m_box->path(u"q"_s));
        QCOMPARE(project.fileState(), FileState::Lost);
        QCOMPARE(readBytes(log), "another's work");
        QCOMPARE(editsIn(saveAnew(project, {})), 1);
    }

    void ownJobsAreNotOthers()
    {
        const Project project = Project::open(m_path);
        const qint64 before = project.commitsOfOthers();
        edit(project);
        edit(project.opener()());
        QTRY_COMPARE(inTheFileAlone(m_path), 2);
        edit(project);
        QCOMPARE(project.commitsOfOthers(), before);
        edit(Project::open(m_path));
        edit(project.opener()());
        QCOMPARE(project.commitsOfOthers(), before + 1);
    }

    void aFailureRemovesOnlyANewProjectThatNobodyUses()
    {
        const QString path = m_box->path(u"a/new.spanbench"_s);
        const QString bad = m_box->write(u"bad.jsonl"_s, "{\"doc_text\": \"a\", \"annotations\": 5}\n");
        QCOMPARE(command({u"import"_s, path, bad, u"--layer"_s, u"gold"_s}).code, 1);
        QCOMPARE(filesIn(u"a"_s), QStringList{u"p.spanbench"_s});

        std::optional<NewProjectGuard> failing(path);
        std::optional<Project> stillEmpty(Project::openOrCreate(path));
        failing.reset();
        QVERIFY(QFileInfo::exists(path));
        stillEmpty.reset();
        QFile::remove(path);

        failing.emplace(path);
        QCOMPARE(command({u"import"_s, path, m_gold, u"--layer"_s, u"gold"_s}).code, 0);
        failing.reset();
        QCOMPARE(Project::open(path).datasets().size(), 1);
        VERIFY_CONTAINS(errorOf([&] { store::copyProject(*store::temporaryProject(), path, IfTaken::Refuse); }),
                        u"exists already");
    }

    void aBadImportLeavesAGoodOneBesideItAlone()
    {
        const QString bad = m_box->write(u"bad.jsonl"_s, "{\"doc_text\": \"a\", \"annotations\": 5}\n");
        for (int turn = 0; turn < 20; ++turn) {
            const QString path = m_box->path(u"%1.spanbench"_s.arg(turn));
            std::array<QProcess, 2> imports;
            start(imports[0], {u"import"_s, path, bad, u"--layer"_s, u"bad"_s});
            QTest::qSleep(1 + turn);
            start(imports[1], {u"import"_s, path, m_gold, u"--layer"_s, u"gold"_s});
            QCOMPARE(exitCodeOf(imports[0]), 1);
            QVERIFY2(exitCodeOf(imports[1]) == 0, imports[1].readAll());
            QCOMPARE(Project::open(path).datasets().value(0).documentCount, 4);
        }
    }
};

REGISTER_TEST(SharedFileTest)
#include "SharedFileTest.moc"
