#include "core/team/server/Postgres.h"
#include "core/review/Publish.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/ServerLink.h"
#include "core/team/server/ServerSchema.h"
#include "tests/support/BackgroundSync.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"

#include <QFile>
#include <QStringLiteral>

using namespace spanbench;
using namespace spanbench::test;

/// A judge and three annotators on a real server.
class PostgresTest : public QObject {
    Q_OBJECT

    std::optional<PostgresServer> m_server;
    std::optional<Sandbox> m_box;
    std::optional<SampleRound> m_team;
    Progress m_progress;

    QString project(const QString& name) const { return m_box->path(name + projectSuffix); }

    /// A project's name begins with its role's, before any dash.
    CommandResult team(const QString& verb, const QString& name, const QStringList& more = {}) const
    {
        return command(
            QStringList{u"team"_s, verb, project(name), u"--server"_s, m_server->connection(name.section(u'-', 0, 0))} +
            more);
    }

    void sync(const QString& names) const
    {
        for (const QString& name : names.split(u' ')) {
            if (const CommandResult result = team(QFile::exists(project(name)) ? u"sync"_s : u"join"_s, name);
                result.code != 0)
                throw Error(Error::Unexpected, result.err);
        }
    }

    /// The number of rows, or the complaint.
    QString sql(const QString& role, const std::string& statement)
    {
        const auto count = attempt([&] {
            Postgres server(m_server->connection(role), m_progress);
            int rows = 0;
            for (Rows found = server.run(statement); found.next();)
                ++rows;
            return rows;
        });
        return count ? QString::number(*count) : count.error();
    }

    QString votes(int member, DocumentIndex document = 0) const
    {
        return listOf(m_team->review(document).votes.at(member), m_team->ontology());
    }

    void annotateAll() const
    {
        annotate(project(u"ann"_s), 0, u"PER 0 3, LOC 16 25"_s);
        annotate(project(u"bo"_s), 0, u"PER 0 3, LOC 16 21"_s);
        annotate(project(u"cy"_s), 0, u"PER 0 3, PER 8 12"_s);
    }

private slots:
    void initTestCase() { m_server.emplace(QStringList{u"ann"_s, u"bo"_s, u"cy"_s, u"stranger"_s}); }

    void init()
    {
        sql(u"judge"_s, "DROP SCHEMA IF EXISTS spanbench CASCADE");
        m_team.reset();
        m_team.emplace(m_box.emplace());
        const CommandResult published =
            team(u"publish"_s, u"judge"_s, {u"--member=A=ann"_s, u"--member=B=bo"_s, u"--member=C=cy"_s});
        QVERIFY2(published.code == 0, qPrintable(published.err));
        sync(u"ann bo cy"_s);
    }

    void playsARound()
    {
        const auto ann = store::openProject(project(u"ann"_s));
        const auto bo = store::openProject(project(u"bo"_s));
        store::addComment(*ann, 1, {0, {16, 25}, 1, u"A"_s, u"Bay too?'; --\0x"_s});
        sync(u"ann judge"_s);
        store::addComment(m_team->db(), 1, {0, {16, 21}, Comment::ofJudge, u"judge"_s, u"Yes"_s});
        m_team->changeOntology([](Ontology& ontology) { ontology.guidelines = u"Whole names."_s; });
        sync(u"judge bo"_s);
        QCOMPARE(store::dataset(*bo, 1).ontology.guidelines, u"Whole names."_s);
        QVERIFY(store::comments(*bo, 1, 0).empty());

        annotateAll();
        QVERIFY(team(u"status"_s, u"ann"_s, {u"--json"_s}).json()["waiting"] == 1);
        sync(u"ann bo cy judge bo"_s);
        QCOMPARE(m_team->board().sums().open, 2);
        QCOMPARE(store::comments(*bo, 1, 0).at(0).text, u"Bay too?'; --\0x"_s);
        m_team->decide(0, [](DocumentReview& review) {
            for (const Dispute& dispute : review.disputes)
                rule(review, dispute, dispute.readings.front().spans);
        });
        QCOMPARE(shareVerdicts(m_team->db(), 1, m_progress), 1);
        const LayerId gold = publishGold(m_team->db(), {1, u"gold"_s}, m_progress);
        sync(u"judge bo judge-laptop"_s);
        QVERIFY(store::sharedVerdict(*bo, 1, 1, 0) == m_team->review().verdict());

        const auto laptop = store::openProject(project(u"judge-laptop"_s));
        QVERIFY(store::annotation(*laptop, store::findLayer(*laptop, 1, u"gold"_s).value().id, 0).spans ==
                store::annotation(m_team->db(), gold, 0).spans);
        QCOMPARE(ReviewBoard::compute(*laptop, 1, m_progress).sums().ruled, 2);
        for (const QString& name : {u"judge"_s, u"bo"_s, u"judge-laptop"_s}) {
            QCOMPARE(team(u"sync"_s, name).out, u"Synced: 0 sent, 0 received.\n"_s);
            QVERIFY(!(readBytes(project(name)) + readBytes(project(name) + "-wal"_L1)).contains("'word"));
        }
    }

    void theDatabaseEnforcesTheRoles()
    {
        annotateAll();
        store::addComment(*store::openProject(project(u"bo"_s)), 1, {0, {0, 3}, 1, u"B"_s, u"secret"_s});
        sync(u"ann bo cy judge"_s);
        m_team->decide(0, [](DocumentReview& review) { rule(review, review.disputes.front(), {}); });
        publishGold(m_team->db(), {1, u"gold"_s, true}, m_progress);
        sync(u"judge"_s);
        sql(u"judge"_s, "DELETE FROM assignments WHERE position = 1");
        const auto uidOf = [this](const QString& name) {
            return "'" +
                   bytea(store::layerUid(m_team->db(), store::findLayer(m_team->db(), 1, name).value().id))
                       .get<std::string>() +
                   "'";
        };
        const std::string own = uidOf(u"A"_s);

        QCOMPARE(sql(u"ann"_s, "SELECT FROM copies"), u"1"_s);
        for (const std::string& rows : std::vector<std::string>{
                 "copies WHERE layer <> " + own, "layers WHERE uid <> " + own, "assignments WHERE layer <> " + own,
                 "comments", "documents WHERE position = 1"}) {
            QVERIFY2(sql(u"judge"_s, "SELECT FROM " + rows).toInt() > 0, rows.c_str());
            QCOMPARE(sql(u"ann"_s, "SELECT FROM " + rows), u"0"_s);
        }
        QCOMPARE(sql(u"ann"_s, "SELECT FROM verdicts"), u"0"_s);
        QCOMPARE(sql(u"ann"_s, "SELECT FROM pg_stats WHERE schemaname = 'spanbench' AND tablename = 'copies'"), u"0"_s);
        const std::string copy = "INSERT INTO copies (layer, position, lineage, changed, state, spans) VALUES (";
        const std::string comment = "INSERT INTO comments (uid, round, position, start, stop, layer, author, time, "
                                    "text) SELECT 'u', uid, 0, 0, 1, ";
        for (const std::string& write :
             {copy + uidOf(u"B"_s) + ", 0, 'x', 0, 2, '')", copy + uidOf(u"gold"_s) + ", 0, 'x', 0, 2, '')",
              copy + own + ", 1, 'x', 0, 2, '')", comment + "NULL, 'judge', 0, '' FROM rounds",
              comment + own + ", 'B', 0, '' FROM rounds", comment + uidOf(u"B"_s) + ", 'B', 0, '' FROM rounds"})
            VERIFY_CONTAINS(sql(u"ann"_s, write), u"row-level security");
        std::vector<std::string> denied{"SELECT FROM rulings",
                                        "UPDATE copies SET spans = ''",
                                        "UPDATE layers SET login = 'ann'",
                                        "UPDATE comments SET opened = true",
                                        "UPDATE datasets SET ontology = ''",
                                        "UPDATE meta SET version = 9",
                                        "INSERT INTO comments (opened) VALUES (true)",
                                        "INSERT INTO copies (stamp) VALUES ('1')",
                                        "CREATE TABLE spanbench.mine ()",
                                        "SET ROLE bo",
                                        "DO $$ BEGIN LOCK TABLE rulings; END $$"};
        for (const std::string table : {"meta", "datasets", "documents", "rounds", "layers", "assignments", "copies",
                                        "comments", "rulings", "verdicts"}) {
            denied.insert(denied.end(), {"DELETE FROM " + table, "TRUNCATE " + table});
            if (table != "copies" && table != "comments")
                denied.push_back("INSERT INTO " + table + " DEFAULT VALUES");
            VERIFY_CONTAINS(sql(u"stranger"_s, "SELECT FROM spanbench." + table), u"permission denied");
        }
        for (const std::string& statement : denied)
            VERIFY_CONTAINS(sql(u"ann"_s, statement), u"permission denied");
        VERIFY_CONTAINS(team(u"publish"_s, u"judge"_s, {u"--member=A=admin"_s}).err, u"could read everyone");
        VERIFY_CONTAINS(team(u"publish"_s, u"judge"_s, {u"--member=A=bo"_s}).err, u"another annotator");
        VERIFY_CONTAINS(team(u"join"_s, u"stranger"_s).err, u"not a member");

        QCOMPARE(sql(u"ann"_s, copy + own + ", 0, 'junk', 0, 2, '\\xffffffffff')"), u"0"_s);
        annotate(project(u"bo"_s), 0, u"ORG 0 3"_s);
        sync(u"bo"_s);
        VERIFY_CONTAINS(team(u"sync"_s, u"judge"_s).err, u"Left out as damaged");
        QCOMPARE(votes(1), u"ORG 0 3"_s);
    }

    void twoMachinesKeepBothVersions()
    {
        sync(u"ann-laptop"_s);
        annotateAll();
        annotate(project(u"ann-laptop"_s), 0, u"ORG 0 3"_s);
        sync(u"ann ann-laptop ann bo cy judge judge-laptop"_s);
        QCOMPARE(store::copies(m_team->db(), m_team->round().members[0].layer, 0).size(), 2);
        for (const QString& name : {u"ann"_s, u"ann-laptop"_s})
            QCOMPARE(store::copies(*store::openProject(project(name)), 1, 0).size(), 2);

        const auto laptop = store::openProject(project(u"judge-laptop"_s));
        DocumentReview review = loadReview(*laptop, store::round(*laptop, 1), 0);
        rule(review, review.disputes.back(), {});
        store::commitEdit(*laptop, {u"rule"_s, {}, {changeOf(store::round(*laptop, 1), review)}}, {});
        m_team->decide(0, [](DocumentReview& own) { rule(own, own.disputes.front(), {}); });
        sync(u"judge judge-laptop judge"_s);
        QCOMPARE(m_team->board().sums().ruled, 2);
        QCOMPARE(ReviewBoard::compute(*laptop, 1, m_progress).sums().ruled, 2);
    }

    void aLateCommitIsNotSkipped()
    {
        annotateAll();
        Postgres slow(m_server->connection(u"ann"_s), m_progress);
        slow.runScript("BEGIN; INSERT INTO comments (uid, round, position, start, stop, layer, author, time, text) "
                       "SELECT 'u', round, 0, 0, 3, uid, name, 1, 'late' FROM layers");
        sync(u"bo judge"_s);
        slow.runScript("COMMIT");
        sync(u"judge"_s);
        QCOMPARE(m_team->review().comments.size(), 1);
    }

    void aSlowServerHoldsUpNoEdit()
    {
        Postgres obstacle(m_server->connection(u"judge"_s), m_progress);
        obstacle.runScript("BEGIN; LOCK TABLE verdicts");
        const BackgroundSync ann(project(u"ann"_s), m_server->connection(u"ann"_s),
                                 [](const SyncState&, const SyncNews&) {});
        QTRY_COMPARE(sql(u"judge"_s, "SELECT FROM pg_locks WHERE NOT granted"), u"1"_s);
        QCOMPARE(errorOf([this] { annotateAll(); }), QString());
        obstacle.runScript("COMMIT");
        QTRY_COMPARE(store::waitingCount(*store::openProject(project(u"ann"_s))), 0);
    }

    void faultsLoseNothingAndDoubleNothing()
    {
        std::atomic<bool> online = false;
        const BackgroundSync judge(project(u"judge"_s), m_server->connection(u"judge"_s),
                                   [&](const SyncState& state, const SyncNews&) { online = state.online; });
        {
            const BackgroundSync ann(project(u"ann"_s), m_server->connection(u"ann"_s),
                                     [](const SyncState&, const SyncNews&) {});
            annotate(project(u"ann"_s), 0, u"PER 0 3"_s);
            QTRY_COMPARE(votes(0), u"PER 0 3"_s);
            sql(u"admin"_s, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename IN ('ann', 'judge')");
            annotate(project(u"ann"_s), 0, u"LOC 0 3"_s);
            QTRY_COMPARE(votes(0), u"LOC 0 3"_s);
            m_server->stop();
            QTRY_VERIFY(!online);
            annotate(project(u"ann"_s), 0, u"ORG 0 3"_s);
            VERIFY_CONTAINS(team(u"status"_s, u"ann"_s).out, u"Offline, 1 waiting");
            m_server->start();
            QTRY_COMPARE_WITH_TIMEOUT(votes(0), u"ORG 0 3"_s, 30'000);
        }
        constexpr int kills = 25;
        for (int i = 1; i <= kills; ++i) {
            annotate(project(u"bo"_s), 0, u"PER 0 %1"_s.arg(i));
            store::addComment(*store::openProject(project(u"bo"_s)), 1, {0, {0, 3}, 1, u"B"_s, QString::number(i)});
            QProcess client;
            client.start(QStringLiteral(SPANBENCH_PROGRAM),
                         {u"team"_s, u"sync"_s, project(u"bo"_s), u"--server"_s, m_server->connection(u"bo"_s)});
            client.waitForFinished(i * 5);
            client.kill();
            client.waitForFinished();
        }
        sync(u"bo bo"_s);
        QCOMPARE(team(u"sync"_s, u"bo"_s, {u"--all"_s}).code, 0);
        QTRY_COMPARE_WITH_TIMEOUT(votes(1), u"PER 0 25"_s, 30'000);
        QCOMPARE(m_team->review().comments.size(), kills);
        QCOMPARE(store::copies(m_team->db(), m_team->round().members[1].layer, 0).size(), 1);
    }

    void theSchemaHasVersions()
    {
        annotateAll();
        sync(u"ann"_s);
        std::vector<std::string> later = serverMigrations();
        later.emplace_back("ALTER TABLE copies ADD note text");
        Postgres member(m_server->connection(u"bo"_s), m_progress);
        VERIFY_CONTAINS(errorOf([&] { checkServer(member, later); }), u"older than this Spanbench");
        Postgres judge(m_server->connection(u"judge"_s), m_progress);
        QVERIFY(checkServer(judge, later));
        QCOMPARE(sql(u"ann"_s, "SELECT note FROM copies"), u"1"_s);
        VERIFY_CONTAINS(team(u"sync"_s, u"bo"_s).err, u"newer Spanbench");
        QCOMPARE(store::waitingCount(*store::openProject(project(u"bo"_s))), 1);
    }
};

REGISTER_TEST(PostgresTest)
#include "PostgresTest.moc"
