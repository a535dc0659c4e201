#include "core/analysis/Doubts.h"
#include "core/analysis/Splits.h"
#include "core/experiments/Improvement.h"
#include "core/experiments/Results.h"
#include "core/project/Annotating.h"
#include "core/project/PacketExchange.h"
#include "core/project/Rounds.h"
#include "core/project/StoreAccess.h"
#include "core/review/Publish.h"
#include "core/review/Rulings.h"
#include "core/runs/PromptVersions.h"
#include "core/runs/Runner.h"
#include "core/store/Comments.h"
#include "core/store/DismissedDoubts.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "core/store/Export.h"
#include "core/store/Import.h"
#include "core/store/Privacy.h"
#include "core/store/Prompts.h"
#include "core/store/Rejections.h"
#include "core/store/ServerLink.h"
#include "core/team/Packets.h"
#include "core/team/server/Sync.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/ScriptedServer.h"

#include <QStringLiteral>

using namespace spanbench;
using namespace spanbench::test;

/// tests/projects holds a project and a packet of each format version. They are never rewritten once released.
class FormatVersionsTest : public QObject {
    Q_OBJECT
    Q_CLASSINFO("NotATest", "writesTheNewestSamples")

    static constexpr size_t newestReleased = 2;

    static QString sample(const QString& kind, size_t version)
    {
        return QStringLiteral(SPANBENCH_SOURCE "/tests/projects/%1-%2.spanbench").arg(kind).arg(version);
    }

    static QStringList column(Database& db, const char* sql)
    {
        QStringList all;
        for (Query rows = db.query(sql); rows.next();)
            all << rows.text(0);
        return all;
    }

    /// Fills the tables that format 2 brought.
    static void addWhatTheSecondFormatHolds(Database& db, const Sandbox& box)
    {
        store::commitEdit(db, planSplitEdit(db, 1, {{{{0}, {}, {1}}}}), {});
        Progress progress;
        const QString file = box.writeLines(u"more.jsonl"_s, {record(u"y"_s, u"Osk"_s)});
        ImportRequest request{
            .path = file, .datasetName = u"more"_s, .layerName = u"gold"_s, .ontology = Ontology({u"PER"_s})};
        store::importFile(db, request, progress);
        request.earlierPath = box.writeLines(u"more.jsonl"_s, {record(u"z"_s, u"Tave"_s)});
        const LayerId gold = store::importFile(db, request, progress).layer;
        store::commitEdit(db, {u"reject"_s, {{gold, 1, State::Finished, State::Finished, {}, {}, {{0, 4, 0}}}}}, {});
        publishGold(db, {1, u"published"_s}, progress);
        handOver(db, {.round = 1, .from = u"A"_s, .leaves = true}, progress);
        versionOf(db, 1, {});
    }

private slots:
    /// Run with WRITE_SAMPLES=1 when a format is released, and raise `newestReleased`.
    void writesTheNewestSamples()
    {
        if (qEnvironmentVariableIsEmpty("WRITE_SAMPLES"))
            QSKIP("WRITE_SAMPLES is not set");
        const Sandbox box;
        SampleRound team(box);
        Database& db = team.db();
        Progress progress;
        Json line = record(u"a"_s, u"Osk met Tave at Ildra Bay"_s, u"PER 0 3, ORG 16 21"_s);
        line["annotations"][0].update({{"confidence", 0.5}, {"note", "😀"}});
        line["source"] = "sea log";
        const LayerId gold = importInto(db, box.writeLines(u"g.jsonl"_s, {line}), u"gold"_s).layer;
        team.changeOntology([](Ontology& ontology) {
            ontology.retire(2, 1);
            ontology.guidelines = u"整个名字"_s;
        });
        const QStringList packets = team.packets();
        const QString second = team.packets().first();
        annotate(second, 0, u"PER 8 12"_s);
        for (const QString& packet : packets)
            annotate(packet, 0, packet == packets.last() ? u"PER 0 3"_s : u"PER 0 3, LOC 16 25"_s);
        for (const QString& packet : packets + QStringList{second})
            team.merge(packet);
        chooseVersion(db, 2, 0, store::copies(*store::openProject(packets.first()), 1, 0).front().lineage);
        store::addComment(db, 1, {0, {16, 25}, Comment::ofJudge, u"judge"_s, u"Bay too"_s});
        team.decide(0, [](DocumentReview& review) {
            rule(review, review.disputes.front(), review.disputes.front().majority());
        });
        shareVerdicts(db, 1, progress);
        dismissDoubt(db, gold, {0, {8, 12}, {}, {{8, 12, 0}}});
        store::allowHost(db, u"models.invalid"_s);

        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
        });
        const Experiment experiment{u"grid"_s,
                                    {{store::dataset(db, 1).name}},
                                    {{u"m"_s, {{"base_url", server.baseUrl()}, {"model", "scripted"}}}},
                                    {{u"plain"_s, {{"config", "zero-shot"}}}}};
        store::removeLayer(db, 1);
        const ExperimentId id = createExperiment(db, experiment, planTrials(db, experiment, Templates(), progress));
        Progress control;
        executeRun(db, loadExperiment(db, id).trials.front().layer, {}, control);
        store::addTestLook(db, store::layer(db, loadExperiment(db, id).trials.front().layer));
        saveImprovement(db, 1, {});
        addWhatTheSecondFormatHolds(db, box);
        setLink(db, u"host=team.invalid user=judge"_s);
        db.runScript("INSERT INTO team_known SELECT uid FROM rounds; "
                     "INSERT INTO team_rulings SELECT *, x'01' FROM decisions; "
                     "UPDATE layers SET source = ''; UPDATE imported_files SET path = 'file ' || rowid, "
                     "content = json_set(content, '$.path', 'file ' || rowid)");
        store::commitEdit(db, {u"add"_s, {{gold, 0, State::Finished, State::Finished, {}, {{8, 12, 0}}}}}, {});
        for (const auto& [kind, source] : {std::pair(u"project"_s, db.path()), {u"packet"_s, packets.last()}}) {
            store::copyProject(*store::openProject(source), sample(kind, store::migrations().size()));
            Database(sample(kind, store::migrations().size()), false).runScript("PRAGMA page_size = 512; VACUUM");
        }
    }

    void theNewestSampleHasTheSchemaAndSomethingInEachTable()
    {
        const Sandbox box;
        const auto db = store::openProject(box.write(u"p"_s, readBytes(sample(u"project"_s, newestReleased))));
        const char* schema = "SELECT sql FROM sqlite_schema WHERE type != 'trigger' ORDER BY name";
        QCOMPARE(column(*db, schema), column(*store::temporaryProject(), schema));
        QList<QByteArray> counts;
        for (const QString& table : column(*db, "SELECT name FROM sqlite_schema WHERE type = 'table'"))
            QVERIFY2(db->scalar(counts.emplace_back("SELECT count(*) FROM " + table.toUtf8()).constData()) > 0,
                     qPrintable(table));
    }

    void aReadOnlyProjectOfAnEarlierFormatOpensAsItIs()
    {
        const Sandbox box;
        const QString path = box.write(u"p"_s, readBytes(sample(u"project"_s, 1)));
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        QFile::setPermissions(box.path({}), QFile::Permissions(0x7077));
        const Unprivileged asAnyUser;
        const auto db = store::openProject(path);
        QCOMPARE(store::dataset(*db, 1).ontology.guidelines, u"整个名字"_s);
        QCOMPARE(db->scalar("PRAGMA user_version"), 1);
        store::copyProject(*db, box.path(u"copy"_s));
        QVERIFY(store::undo(*store::openProject(box.path(u"copy"_s))));
    }

    void aRoundOfTheFirstFormatGoesOnAsACampaign()
    {
        const Sandbox box;
        Project judge = Project::open(box.write(u"judge"_s, readBytes(sample(u"project"_s, 1))));
        Project annotator = Project::open(box.write(u"packet"_s, readBytes(sample(u"packet"_s, 1))));
        Progress progress;
        QCOMPARE(campaignOf(judge, 1, progress).mistakes[u"C"_s].at(0).title, u"LOC is missed"_s);
        RoundRequest request = nextBatch(judge, 1);
        QCOMPARE(request.annotators, QStringList({u"A"_s, u"B"_s, u"C"_s}));
        QCOMPARE(request.sample, 2);
        request.onlyNew = false;
        const RoundId second = createRound(judge, request, progress).value;
        changeOntology(databaseOf(judge), [](Ontology& ontology) { ontology.guidelines += u"\nAnd bays."_s; });
        const QStringList packets = writePackets(judge, second, box.path({}), progress).value;
        VERIFY_CONTAINS(mergePackets(annotator, {packets.last()}, progress).value.sentences.first(),
                        u"C: 2 new documents");
        QCOMPARE(unreadGuide(annotator, annotator.round(2), u"C"_s, annotator.dataset(1).ontology).added,
                 QStringList{u"And bays."_s});
    }

    void theGoldThatTheFirstFormatPublishedGoesOnGrowing()
    {
        const Sandbox box;
        const QString path = box.write(u"judge"_s, readBytes(sample(u"project"_s, 1)));
        {
            // As that release published it: with no record but the spans' own.
            Database old(path, false);
            old.run("INSERT INTO layers VALUES (50, x'50', 1, 'gold (round)', 0, '', '', 0, 0, 0, 1)");
            old.run(
                "INSERT INTO annotations (key, state, fidelity, dropped, spans, remarks) VALUES (?, ?, 0, 0, ?, x'')",
                store::rowKey(50, 0), State::Draft,
                store::encodeSpans({{0, 3, 0, {}, R"("provenance": {"how":"unanimous"})"}}));
        }
        Project judge = Project::open(path);
        Progress progress;
        const PublishRequest request{1, usualGoldName(judge, judge.round(1))};
        QVERIFY(planPublishing(judge, request, progress).conflicts.empty());
        QCOMPARE(publishGold(judge, request, progress).value, 50);
        QCOMPARE(judge.annotation(50, 0).state, State::Finished);
        QCOMPARE(judge.annotation(50, 0).spans.size(), 2);
    }

    void whatTheSecondFormatBroughtOpensWhole()
    {
        const Sandbox box;
        Project project = Project::open(box.write(u"p"_s, readBytes(sample(u"project"_s, 2))));
        Database& db = databaseOf(project);
        QCOMPARE(store::document(db, 1, 0).split, u"train"_s);
        QCOMPARE(store::document(db, 1, 1).split, u"test"_s);
        QCOMPARE(spansIn(db, u"published"_s, 0), u"PER 0 3, LOC 16 25"_s);
        QVERIFY(project.round(1).members.at(0).hasLeft);
        const LayerId gold = store::goldLayer(db, 2).value().id;
        QCOMPARE(store::rejectedSpans(db, gold, 1).size(), 1);
        Progress progress;
        store::exportLayer(db, {gold, box.path(u"o"_s)}, progress);
        const auto lines = readLines(box.path(u"o"_s));
        QVERIFY(lines.size() == 1 && lines.at(0)["doc_id"] == "z");
    }

    void eachVersionOpensWhole()
    {
        for (size_t version = 1; version <= newestReleased; ++version) {
            const Sandbox box;
            const auto db = store::openProject(box.write(u"p"_s, readBytes(sample(u"project"_s, version))));
            Progress progress;
            const Ontology ontology = store::dataset(*db, 1).ontology;
            const LayerId gold = store::findLayer(*db, 1, u"gold"_s).value().id;
            QCOMPARE(ontology.guidelines, u"整个名字"_s);
            QCOMPARE(store::waitingCount(*db), 2);
            QCOMPARE(store::link(*db).value().connection, u"user=judge host=team.invalid"_s);
            QCOMPARE(listOf(store::annotation(*db, gold, 0).spans, ontology), u"PER 0 3, PER 8 12, LOC 16 21"_s);
            store::exportLayer(*db, {gold, box.path(u"o"_s), LayerVersion::Original}, progress);
            const Json line = readLines(box.path(u"o"_s)).at(0);
            QCOMPARE(listOf(line), u"PER 0 3, LOC 16 21"_s);
            QVERIFY(line["source"] == "sea log" && line["annotations"][0]["note"] == "😀" &&
                    line["annotations"][0]["confidence"] == 0.5);

            const Round round = store::round(*db, 1);
            const DocumentReview review = loadReview(*db, round, 0);
            QCOMPARE(listOf(review.verdict(), ontology), u"PER 0 3, LOC 16 25"_s);
            QCOMPARE(review.standingOf(review.disputes.at(0)), Standing::Ruled);
            QCOMPARE(review.comments.at(0).text, u"Bay too"_s);
            QVERIFY(store::sharedVerdict(*db, 1, round.members[2].layer, 0) == review.verdict());
            QVERIFY(store::divergences(*db, round.members[0].layer).at(0).settled);
            QCOMPARE(store::dismissedDoubts(*db, gold), 1);
            QCOMPARE(store::consentFor(*db, u"models.invalid"_s), Consent::Given);
            VERIFY_CONTAINS(loadReplies(*db, loadRuns(*db, 1).at(0).layer.id, 0).at(0).reply.text,
                            u"<PER>Osk</PER> met");
            // The run found one span: of the three in "gold", or of the two that the later samples have published.
            QCOMPARE(experimentResults(*db, 1, progress)["results"].rows.at(0).at(2).text,
                     version == 1 ? u"50.0"_s : u"66.7"_s);
            while (!store::dataset(*db, 1).ontology.find(u"ORG"_s))
                QVERIFY(store::undo(*db));

            const QString packet = box.write(u"packet"_s, readBytes(sample(u"packet"_s, version)));
            annotate(packet, 1, u"PER 0 4"_s);
            QCOMPARE(mergePacket(*db, packet, progress).documents, 1);
        }
    }
};

REGISTER_TEST(FormatVersionsTest)
#include "FormatVersionsTest.moc"
