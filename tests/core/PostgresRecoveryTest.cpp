#include "core/base/Files.h"
#include "core/review/Publish.h"
#include "core/review/Rulings.h"
#include "core/store/Edits.h"
#include "core/store/Import.h"
#include "core/store/Ontologies.h"
#include "core/store/Rounds.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/ServerSchema.h"
#include "core/team/server/Sync.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"

#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

/// Copies that have grown apart, a server that has gone back to a backup, and one that a release left behind.
class PostgresRecoveryTest : public QObject {
    Q_OBJECT
    Q_CLASSINFO("NotATest", "writesTheNewestSamples")

    std::optional<PostgresServer> m_server;
    std::optional<Sandbox> m_box;
    Progress m_progress;

    QString pathOf(const QString& name) const { return m_box->path(name + projectSuffix); }
    std::unique_ptr<Database> open(const QString& name) const { return store::openProject(pathOf(name)); }

    /// Gives what was said on standard error.
    QString sync(const QString& names) const
    {
        QString said;
        for (const QString& name : names.split(u' ')) {
            const CommandResult result =
                command({u"team"_s, QFile::exists(pathOf(name)) ? u"sync"_s : u"join"_s, pathOf(name), u"--server"_s,
                         m_server->connection(name == u"ann" ? name : u"judge"_s)});
            if (result.code != 0)
                throw Error(Error::Unexpected, result.err);
            said += result.err;
        }
        return said;
    }

    void publish() const
    {
        const CommandResult result = command({u"team"_s, u"publish"_s, pathOf(u"judge"_s), u"--server"_s,
                                              m_server->connection(u"judge"_s), u"--member=A=ann"_s});
        if (result.code != 0)
            throw Error(Error::Unexpected, result.err);
        sync(u"ann laptop"_s);
    }

    void sql(const QString& role, const std::string& script)
    {
        Postgres(m_server->connection(role), m_progress).runScript(script);
    }

    void useUpTransactionNumbers()
    {
        Postgres server(m_server->connection(u"judge"_s), m_progress);
        for (int i = 0; i < 300; ++i)
            server.runScript("SET LOCAL synchronous_commit = off; SELECT pg_current_xact_id()");
    }

    static QString samplesOf(size_t schema)
    {
        return QStringLiteral(SPANBENCH_SOURCE "/tests/projects/team-%1/").arg(schema);
    }

    void restoreSamples(size_t schema, const QString& names)
    {
        for (const QString& name : names.split(u' '))
            m_box->write(name + projectSuffix, readBytes(samplesOf(schema) + name + projectSuffix));
        useUpTransactionNumbers();
        sql(u"admin"_s, readBytes(samplesOf(schema) + u"server.sql"_s).toStdString());
    }

    QString rulingIn(const QString& name) const
    {
        const auto db = open(name);
        const DocumentReview review = loadReview(*db, store::round(*db, 1), 0);
        const Standing standing = review.standingOf(review.disputes.at(0));
        return standing != Standing::Ruled
                   ? (standing == Standing::Open ? u"open"_s : u"flagged"_s)
                   : listOf(review.decisions.rulings.at(0).spans, store::dataset(*db, 1).ontology);
    }

    static void ruleFor(SampleRound& team, const QString& spans)
    {
        Ontology ontology = team.ontology();
        team.decide(0,
                    [&](DocumentReview& review) { rule(review, review.disputes.front(), spansOf(spans, ontology)); });
    }

private slots:
    void initTestCase() { m_server.emplace(QStringList{u"ann"_s}); }

    void init()
    {
        sql(u"judge"_s, "DROP SCHEMA IF EXISTS spanbench CASCADE");
        m_box.emplace();
    }

    void twoJudgesMachinesAddDifferentLabels()
    {
        SampleRound team(*m_box);
        publish();
        addLabel(team.db(), u"WORK"_s);
        team.changeOntology([](Ontology& ontology) { ontology.guidelines = u"From the desk."_s; });
        addLabel(*open(u"laptop"_s), u"DATE"_s);
        changeOntology(*open(u"laptop"_s), [](Ontology& ontology) { ontology.guidelines = u"From the laptop."_s; });
        sync(u"judge ann"_s);
        annotate(pathOf(u"ann"_s), 0, u"WORK 16 21"_s);
        annotate(team.db(), 1, 0, u"WORK 16 25"_s);
        sync(u"ann judge"_s);
        ruleFor(team, u"WORK 16 25"_s);
        annotate(team.db(), 2, 0, {});
        shareVerdicts(team.db(), 1, m_progress);

        VERIFY_CONTAINS(sync(u"judge laptop judge ann"_s), u"The guidelines");
        for (const QString& name : {u"judge"_s, u"laptop"_s, u"ann"_s}) {
            const auto db = open(name);
            const Ontology ontology = store::dataset(*db, 1).ontology;
            QCOMPARE(spansIn(*db, u"A"_s, 0), u"WORK 16 21"_s);
            QCOMPARE(labelNames(*db), u"PER LOC ORG WORK DATE"_s);
            QCOMPARE(ontology.guidelines, u"From the desk.\nFrom the laptop."_s);
            QCOMPARE(listOf(store::sharedVerdict(*db, 1, store::round(*db, 1).members[0].layer, 0).value(), ontology),
                     u"WORK 16 25"_s);
        }
        QCOMPARE(rulingIn(u"laptop"_s), u"WORK 16 25"_s);
    }

    void aRestoredServerIsNoticedAndFilled_data()
    {
        QTest::addColumn<QString>("order");
        for (const char* order : {"ann judge laptop", "judge laptop ann", "laptop ann judge"})
            QTest::newRow(order) << QString::fromLatin1(order);
    }

    void aRestoredServerIsNoticedAndFilled()
    {
        QFETCH(QString, order);
        SampleRound team(*m_box);
        publish();
        annotate(team.db(), 1, 0, u"LOC 16 25"_s);
        annotate(team.db(), 2, 0, u"LOC 16 21"_s);
        ruleFor(team, u"LOC 16 21"_s);
        sync(u"judge laptop"_s);
        m_server->backUp();

        ruleFor(team, u"ORG 16 25"_s);
        addLabel(team.db(), u"WORK"_s);
        sync(u"judge laptop ann"_s);
        ruleFor(team, u"LOC 16 25"_s);
        sync(u"judge"_s);
        annotate(pathOf(u"ann"_s), 1, u"WORK 0 4"_s);
        QCOMPARE(sync(u"ann"_s), QString());
        m_server->restore();
        useUpTransactionNumbers();

        QCOMPARE(sync(order).count(u"had lost work"_s), 3);
        QCOMPARE(sync(order + u" fresh"_s), QString());
        for (const QString& name : {u"judge"_s, u"laptop"_s, u"fresh"_s}) {
            QCOMPARE(spansIn(*open(name), u"A"_s, 1), u"WORK 0 4"_s);
            QCOMPARE(rulingIn(name), u"LOC 16 25"_s);
        }
    }

    void aReaderThatLostNothingMissesNothing()
    {
        const SampleRound team(*m_box);
        publish();
        m_server->backUp();
        useUpTransactionNumbers();
        sync(u"judge"_s);
        m_server->restore();
        annotate(pathOf(u"ann"_s), 1, u"PER 0 4"_s);
        sync(u"ann"_s);
        useUpTransactionNumbers();
        sync(u"judge"_s);
        QCOMPARE(spansIn(team.db(), u"A"_s, 1), u"PER 0 4"_s);
    }

    void aRemovedDocumentGoesOnTheOtherMachineToo()
    {
        const SampleRound team(*m_box);
        const auto bringIn = [&](const std::vector<Json>& more) {
            std::vector<Json> lines{{{"doc_id", "a"}, {"doc_text", "Osk met Tave at Ildra Bay"}},
                                    {{"doc_id", "b"}, {"doc_text", "Tave left"}}};
            lines.insert(lines.end(), more.begin(), more.end());
            const QString path = m_box->writeLines(u"texts.jsonl"_s, lines);
            store::importFile(team.db(),
                              {.path = path,
                               .datasetName = store::dataset(team.db(), 1).name,
                               .layerName = u"texts"_s,
                               .earlierPath = path},
                              m_progress);
        };
        bringIn({record(u"c"_s, u"Osk"_s), record(u"d"_s, u"Ildra"_s)});
        bringIn({record(u"c"_s, u"Osk"_s)});
        publish();
        QCOMPARE(store::dataset(*open(u"laptop"_s), 1).size(), 3);
        QVERIFY(store::undo(team.db()));
        sync(u"judge laptop"_s);
        QCOMPARE(store::dataset(*open(u"laptop"_s), 1).size(), 4);
    }

    void aServerOfSchemaOneOpensWhole_data()
    {
        QTest::addColumn<QString>("order");
        for (const char* order : {"judge ann laptop", "laptop ann judge"})
            QTest::newRow(order) << QString::fromLatin1(order);
    }

    /// The laptop has DATE under the number that the others have for WORK, and has missed a renaming and a merge.
    void aServerOfSchemaOneOpensWhole()
    {
        QFETCH(QString, order);
        restoreSamples(1, order);
        VERIFY_CONTAINS(errorOf([this] { sync(u"ann"_s); }), u"older than this Spanbench");

        sync(order + u' ' + order + u" fresh"_s);
        for (const QString& name : {u"judge"_s, u"laptop"_s, u"fresh"_s, u"ann"_s}) {
            const auto db = open(name);
            QStringList labels = labelNames(*db).split(u' ');
            labels.sort();
            QCOMPARE(labels.join(u' '), u"DATE LOC PERSON WORK"_s);
            QCOMPARE(spansIn(*db, u"A"_s, 0), u"PERSON 0 3, WORK 16 21"_s);
            QCOMPARE(spansIn(*db, u"A"_s, 1), u"WORK 0 4"_s);
            const QString guidelines = store::dataset(*db, 1).ontology.guidelines;
            QVERIFY2(guidelines.contains(u"From the desk.") && guidelines.contains(u"From the laptop."),
                     qPrintable(guidelines));
            if (name == u"ann")
                continue;
            QCOMPARE(spansIn(*db, u"texts"_s, 1), u"DATE 5 9"_s);
            QCOMPARE(rulingIn(name), u"WORK 16 25"_s);
            QCOMPARE(store::ontologyHistory(*db, 1).conflicts().size(), 1);
        }
    }

    /// Run with WRITE_SAMPLES=1 when a schema is released, and add a test that opens them.
    void writesTheNewestSamples()
    {
        if (qEnvironmentVariableIsEmpty("WRITE_SAMPLES"))
            QSKIP("WRITE_SAMPLES is not set");
        SampleRound team(*m_box);
        publish();
        addLabel(team.db(), u"WORK"_s);
        sync(u"judge ann"_s);
        annotate(pathOf(u"ann"_s), 0, u"WORK 16 21"_s);
        annotate(team.db(), 1, 0, u"WORK 16 25"_s);
        annotate(team.db(), 2, 0, {});
        sync(u"ann judge"_s);
        ruleFor(team, u"WORK 16 25"_s);
        shareVerdicts(team.db(), 1, m_progress);
        sync(u"judge ann"_s);
        // This one has yet to be sent.
        annotate(pathOf(u"ann"_s), 1, u"WORK 0 4"_s);

        const QString folder = samplesOf(serverMigrations().size());
        QVERIFY2(QDir().mkdir(folder), "Released samples are never written again");
        writeFile(folder + u"server.sql"_s,
                  "-- A team server, as pg_dump wrote it beside the projects in this folder.\n" + m_server->dump());
        for (const QString& name : {u"judge"_s, u"ann"_s}) {
            store::copyProject(*open(name), folder + name + projectSuffix);
            Database(folder + name + projectSuffix, false)
                .runScript("UPDATE layers SET source = ''; DELETE FROM imported_files; PRAGMA page_size = 512; VACUUM");
        }
    }

    void aServerOfSchemaTwoOpensWhole()
    {
        restoreSamples(2, u"judge ann"_s);
        sync(u"ann judge fresh"_s);
        for (const QString& name : {u"judge"_s, u"fresh"_s, u"ann"_s}) {
            const auto db = open(name);
            QCOMPARE(spansIn(*db, u"A"_s, 0), u"WORK 16 21"_s);
            QCOMPARE(spansIn(*db, u"A"_s, 1), u"WORK 0 4"_s);
            if (name != u"ann")
                QCOMPARE(rulingIn(name), u"WORK 16 25"_s);
        }
    }
};

REGISTER_TEST(PostgresRecoveryTest)
#include "PostgresRecoveryTest.moc"
#include <QDir>
