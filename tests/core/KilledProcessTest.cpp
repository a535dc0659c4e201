#include "core/review/RoundSetup.h"
#include "core/runs/RunStore.h"
#include "core/runs/Runner.h"
#include "core/store/Annotations.h"
#include "core/store/Edits.h"
#include "core/team/Packets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/ScriptedServer.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QStringLiteral>

#include <QFileInfo>
#include <QLockFile>
#include <iostream>
#include <random>

using namespace spanbench;
using namespace spanbench::test;

/// Kills real processes at random moments, and looks at what they leave.
class KilledProcessTest : public QObject {
    Q_OBJECT
    Q_CLASSINFO("NotATest", "victim")

    std::mt19937 m_random{1};

    /// Lets it run whole once, then kills it 50 times within as long. `check` gets what it printed.
    void killDuring(const QString& program, const QStringList& arguments, const QString& project,
                    const std::function<void(int)>& prepare,
                    const std::function<void(Database&, int, const QByteArray&)>& check)
    {
        qint64 whole = 0;
        for (int turn = 0, killed = 0; killed < 50; ++turn) {
            QVERIFY2(turn < 400, "The process ends before it can be killed");
            prepare(turn);
            QProcess process;
            // A killed process leaves its temporary files behind.
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"TMPDIR"_s, QFileInfo(project).absolutePath());
            process.setProcessEnvironment(environment);
            QElapsedTimer clock;
            clock.start();
            process.start(program, arguments);
            if (!process.waitForFinished(turn == 0 ? 120'000 : int(whole / 5 + m_random() % whole))) {
                process.kill();
                process.waitForFinished();
                ++killed;
            } else {
                QVERIFY2(process.exitCode() == 0, process.readAllStandardError().constData());
                whole = clock.elapsed() + 1;
            }
            const auto db = store::openProject(project);
            Query verdict = db->query("PRAGMA integrity_check");
            QVERIFY(verdict.next());
            QCOMPARE(verdict.text(0), u"ok"_s);
            QVERIFY(!db->query("PRAGMA foreign_key_check").next());
            check(*db, turn, process.readAllStandardOutput());
            if (QTest::currentTestFailed())
                return;
        }
    }

    static QString manyRecords(const Sandbox& box, int count, int tag)
    {
        std::vector<Json> records;
        records.reserve(count);
        for (int i = 0; i < count; ++i)
            records.push_back(record(u"%1-%2"_s.arg(tag).arg(i), u"Osk %1 %2"_s.arg(tag).arg(i), u"PER 0 3"_s));
        return box.writeLines(u"in.jsonl"_s, records);
    }

private slots:
    /// The other process of the tests below. It says "saved" where the window would.
    void victim()
    {
        const QString project = qEnvironmentVariable("KILL_PROJECT");
        if (project.isEmpty())
            QSKIP("The other tests start this one");
        const auto db = store::openProject(project);
        Progress progress;
        if (const QString packet = qEnvironmentVariable("KILL_PACKET"); !packet.isEmpty()) {
            mergePacket(*db, packet, progress);
            std::cout << "merged;" << std::flush;
            return;
        }
        for (int i = 0; i < 40; ++i) {
            const int next = int(db->scalar("SELECT count(*) FROM edits"));
            store::commitEdit(*db, {u"edit"_s, {{1, next, State::Finished, State::Finished, {}, {{4, 5, 0}}}}}, {});
            std::cout << "saved " << next << ";" << std::flush;
        }
    }

    void edits()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        importInto(*store::openProject(project, store::OpenMode::CreateIfMissing), manyRecords(box, 16'000, 0),
                   u"gold"_s);
        qputenv("KILL_PROJECT", project.toUtf8());
        killDuring(
            QCoreApplication::applicationFilePath(), {u"KilledProcessTest"_s, u"victim"_s}, project, [](int) {},
            [](Database& db, int, const QByteArray& said) {
                const int edits = int(db.scalar("SELECT count(*) FROM edits"));
                QVERIFY(QString::fromLatin1(said).section(u"saved "_s, -1).section(u';', 0, 0).toInt() < edits);
                for (int i = 0; i <= edits; ++i)
                    QCOMPARE(store::annotation(db, 1, i).spans.size(), i < edits ? 2 : 1);
            });
    }

    void imports()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        killDuring(
            QStringLiteral(SPANBENCH_PROGRAM),
            {u"import"_s, project, box.path(u"in.jsonl"_s), u"--layer"_s, u"gold"_s, u"--dataset"_s, u"d"_s}, project,
            [&](int turn) { manyRecords(box, 4000, turn); },
            [](Database& db, int, const QByteArray&) {
                const int documents = store::datasets(db).first().documentCount;
                QCOMPARE(documents % 4000, 0);
                QCOMPARE(store::countStates(db, 1).total(), documents);
            });
    }

    void runs()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(u"<PER>Osk</PER>"_s + request.text.mid(3));
        });
        const QStringList arguments{u"run"_s,
                                    manyRecords(box, 40, 0),
                                    u"--project"_s,
                                    project,
                                    u"--config"_s,
                                    u"zero-shot"_s,
                                    u"--base-url"_s,
                                    server.baseUrl(),
                                    u"--model"_s,
                                    u"scripted"_s,
                                    u"--fresh"_s,
                                    u"-o"_s,
                                    box.path(u"out.jsonl"_s)};
        killDuring(
            QStringLiteral(SPANBENCH_PROGRAM), arguments, project, [](int) {},
            [&](Database& db, int, const QByteArray&) {
                QCOMPARE(readLines(box.path(u"out.jsonl"_s)).size(), 40);
                for (const Run& run : loadRuns(db, 1)) {
                    const RunTotals totals = runTotals(db, run.layer.id);
                    QVERIFY(totals.states[State::Finished] <= totals.requests && totals.requests <= 40);
                    QVERIFY(run.ending != RunEnding::Finished || totals.states[State::Finished] == 40);
                }
            });
    }

    void onlyAHeldLockKeepsARunFromResuming()
    {
        const Sandbox box;
        const QString project = box.write(u"p"_s, {});
        // Killed while taking the lock, and while clearing that of another killed process.
        for (const QByteArray content : {"", "2000000000\nspanbench\n"}) {
            box.write(u"p.run-1.lock"_s, content);
            box.write(u"p.run-1.lock.rmlock"_s, {});
            QVERIFY2(!isRunActive(project, 1), content.constData());
        }
        QLockFile held(project + ".run-1.lock"_L1);
        QVERIFY(held.tryLock());
        QVERIFY(isRunActive(project, 1));
    }

    void merges()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        constexpr int documents = 1500;
        Progress progress;
        QString packet;
        {
            const auto db = store::openProject(project, store::OpenMode::CreateIfMissing);
            importInto(*db, manyRecords(box, documents, 0), u"gold"_s);
            packet = writePackets(*db, createRound(*db, {1, u"round"_s, u"judge"_s, {u"A"_s, u"B"_s}}, progress),
                                  box.path({}), progress)
                         .first();
        }
        qputenv("KILL_PROJECT", project.toUtf8());
        qputenv("KILL_PACKET", packet.toUtf8());
        SpanList before;
        const auto work = [&](int turn) {
            const auto db = store::openProject(packet);
            Transaction transaction(*db);
            for (int i = 0; i < documents; ++i)
                store::putAnnotation(*db, 1, i, {State::Finished, {{0, 1 + turn % 5, 0}}});
            transaction.commit();
        };
        killDuring(QCoreApplication::applicationFilePath(), {u"KilledProcessTest"_s, u"victim"_s}, project, work,
                   [&](Database& db, int turn, const QByteArray& said) {
                       QCOMPARE(db.scalar("SELECT count(DISTINCT spans) FROM annotations WHERE key >> 32 = 2"), 1);
                       QCOMPARE(db.scalar("SELECT count(*) FROM copies"), 0);
                       // All of the packet has arrived or none of it, and all if the process got to say so.
                       const SpanList sent{{0, 1 + turn % 5, 0}};
                       const SpanList held = store::annotation(db, 2, documents - 1).spans;
                       QCOMPARE(store::countStates(db, 2)[State::Finished], documents);
                       QVERIFY(held == sent || (held == before && !said.contains("merged;")));
                       before = held;
                   });
    }
};

REGISTER_TEST(KilledProcessTest)
#include "KilledProcessTest.moc"
