#include "core/model/ProjectSuffix.h"
#include "core/team/server/Postgres.h"
#include "tests/support/BackgroundSync.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>

#include <unistd.h>

using namespace spanbench;
using namespace spanbench::test;

/// A real PgBouncer in transaction mode, before a real server.
class PostgresPoolerTest : public QObject {
    Q_OBJECT

    std::optional<PostgresServer> m_server;
    std::optional<Sandbox> m_box;
    std::optional<SampleRound> m_team;
    QProcess m_pooler;
    int m_port = 0;
    Progress m_progress;

    QString project(const QString& role) const { return m_box->path(role + projectSuffix); }
    QString pooled(const QString& role) const { return m_server->connection(role) + u" port=%1"_s.arg(m_port); }

    void team(const QString& verb, const QString& role, const QStringList& more = {}) const
    {
        const CommandResult result =
            command(QStringList{u"team"_s, verb, project(role), u"--server"_s, pooled(role)} + more);
        if (result.code != 0)
            throw Error(Error::Unexpected, result.err);
    }

    QString votesOfAnn() const { return listOf(m_team->review().votes.at(0), m_team->ontology()); }

    void publishThroughPooler(const QString& options)
    {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        m_port = probe.serverPort();
        probe.close();
        const QString serverPort =
            QRegularExpression(uR"(port=(\d+))"_s).match(m_server->connection(u"judge"_s)).captured(1);
        // It refuses to run as root, and reads its files before it becomes another user.
        const QString settings =
            u"[databases]\npostgres = host=127.0.0.1 port=%1\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %2\n"
            "unix_socket_dir =\npool_mode = transaction\nauth_type = scram-sha-256\nauth_file = %3\n%4\n%5\n"_s.arg(
                serverPort, QString::number(m_port),
                m_box->write(u"users"_s,
                             u"\"judge\" \"%1\"\n\"ann\" \"%1\"\n"_s.arg(PostgresServer::password()).toUtf8()),
                geteuid() == 0 ? u"user = nobody"_s : QString(), options);
        const QString program = QStandardPaths::findExecutable(u"pgbouncer"_s);
        m_pooler.setStandardErrorFile(QProcess::nullDevice());
        m_pooler.start(program.isEmpty() ? u"/usr/sbin/pgbouncer"_s : program,
                       {m_box->write(u"pgbouncer.ini"_s, settings.toUtf8())});
        if (!m_pooler.waitForStarted() ||
            !QTest::qWaitFor(
                [this] { return bool(attempt([this] { Postgres(pooled(u"judge"_s), m_progress).run("SELECT"); })); },
                30'000))
            throw Error(Error::Unexpected, u"PgBouncer did not start. Is it installed?"_s);
        team(u"publish"_s, u"judge"_s, {u"--member=A=ann"_s});
        team(u"join"_s, u"ann"_s);
    }

private slots:
    void initTestCase() { m_server.emplace(QStringList{u"ann"_s}); }

    void init()
    {
        Postgres(m_server->connection(u"judge"_s), m_progress).runScript("DROP SCHEMA IF EXISTS spanbench CASCADE");
        m_team.reset();
        m_team.emplace(m_box.emplace());
    }

    void cleanup()
    {
        m_pooler.kill();
        m_pooler.waitForFinished();
    }

    void syncsThoughEachTransactionGetsAFreshSession()
    {
        publishThroughPooler(u"server_reset_query_always = 1"_s);
        annotate(project(u"ann"_s), 0, u"PER 0 3"_s);
        team(u"sync"_s, u"ann"_s);
        team(u"sync"_s, u"judge"_s);
        QCOMPARE(votesOfAnn(), u"PER 0 3"_s);

        Postgres judge(pooled(u"judge"_s), m_progress);
        VERIFY_CONTAINS(errorOf([&] { judge.run("SELECT FROM absent"); }), u"absent");
        judge.runScript("BEGIN ISOLATION LEVEL REPEATABLE READ");
        Rows level = judge.run("SELECT current_setting('transaction_isolation') FROM meta");
        QVERIFY(level.next());
        QCOMPARE(level.text(0), u"repeatable read"_s);
    }

    void learnsOfOthersWorkWithoutANotice()
    {
        publishThroughPooler(u"server_reset_query_always = 1"_s);
        Postgres judge(pooled(u"judge"_s), m_progress);
        judge.listen("spanbench");
        annotate(project(u"ann"_s), 0, u"PER 0 3"_s);
        team(u"sync"_s, u"ann"_s);
        QVERIFY(QTest::qWaitFor([&] { return !judge.notifications(100).isEmpty(); }, 60'000));
    }

    void liveSyncLeavesNothingInASharedSession()
    {
        publishThroughPooler(u"default_pool_size = 1"_s);
        const auto ignore = [](const SyncState&, const SyncNews&) {};
        const BackgroundSync judge(project(u"judge"_s), pooled(u"judge"_s), ignore);
        const BackgroundSync ann(project(u"ann"_s), pooled(u"ann"_s), ignore);
        for (const QString& spans : {u"PER 0 3"_s, u"LOC 16 25"_s}) {
            annotate(project(u"ann"_s), 0, spans);
            QTRY_COMPARE_WITH_TIMEOUT(votesOfAnn(), spans, 60'000);
        }
        Postgres next(pooled(u"judge"_s), m_progress);
        // COMMIT ends the settings of this transaction, and what follows in the same message sees the session's.
        QCOMPARE(errorOf([&] {
                     next.runScript(
                         "BEGIN; COMMIT; DO $$ BEGIN ASSERT current_setting('search_path') NOT LIKE '%spanbench%'; "
                         "ASSERT NOT EXISTS (SELECT FROM pg_listening_channels()); END $$");
                 }),
                 QString());
    }
};

REGISTER_TEST(PostgresPoolerTest)
#include "PostgresPoolerTest.moc"
