#include "core/project/Reviewing.h"
#include "core/project/Analysing.h"
#include "core/project/Annotating.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Exporting.h"
#include "core/project/History.h"
#include "core/project/Importing.h"
#include "core/project/SpanEditing.h"
#include "core/project/Suggesting.h"
#include "core/report/TableText.h"
#include "tests/support/Fixtures.h"

#include <numeric>

using namespace spanbench;
using namespace spanbench::test;

/// Text without gold, and a file of predictions on it.
struct RunOnPlainText {
    explicit RunOnPlainText(const std::vector<Json>& predictions)
    {
        std::vector<Json> texts;
        texts.reserve(predictions.size());
        for (const Json& each : predictions)
            texts.push_back({{"doc_id", each["doc_id"]}, {"doc_text", each["doc_text"]}});
        gold = add(u"gold"_s, texts);
        run = add(u"tagger"_s, predictions);
    }

    LayerId add(const QString& name, const std::vector<Json>& records)
    {
        return importLayer(project, {box.writeLines(name + u".jsonl"_s, records), u"texts"_s, name}, progress)
            .value.layer;
    }

    SpanList spans(const QString& list) const
    {
        Ontology ontology = project.dataset(1).ontology;
        return spansOf(list, ontology);
    }

    /// Such as "draft: PER 0 3".
    QString goldOf(DocumentIndex document) const
    {
        const Annotation held = project.annotation(gold, document);
        return stateTitle(held.state) + u": "_s + listOf(held.spans, project.dataset(1).ontology);
    }

    Changes edit(DocumentIndex document, State after, const SpanList& added, const SpanList& rejected = {})
    {
        return commitEdit(
            project,
            {u"edit"_s, {{gold, document, project.annotation(gold, document).state, after, {}, added, rejected}}});
    }

    DocumentSequence order(ReviewOrder wanted) { return orderForReview(project, gold, run, wanted, progress); }
    Scoreboard board() { return computeScoreboard(project, gold, run, progress); }

    Sandbox box;
    Progress progress;
    Project project = Project::temporary();
    LayerId gold = 0;
    LayerId run = 0;
};

Json withKeys(Json object, const Json& more)
{
    object.update(more);
    return object;
}

std::vector<Json> oskEverywhere(int count)
{
    std::vector<Json> records(count);
    for (int i = 0; i < count; ++i)
        records[i] = record(u"d%1"_s.arg(i), u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s);
    return records;
}

class ReviewingTest : public QObject {
    Q_OBJECT

    using Documents = std::vector<DocumentIndex>;

private slots:
    void doubtsFollowTheEvidence()
    {
        RunOnPlainText work(
            {record(u"plain"_s, u"Osk came"_s, u"PER 0 3"_s), record(u"plain too"_s, u"Osk left"_s, u"PER 0 3"_s),
             record(u"other label"_s, u"Osk slept"_s, u"LOC 0 3"_s), record(u"empty"_s, u"Rain fell"_s),
             record(u"unmarked twice"_s, u"osk, Osk and Oskar"_s),
             withKeys(record(u"failed"_s, u"Osk sang"_s), {{"status", "failed"}}),
             withKeys(record(u"partial"_s, u"Osk ran"_s), {{"status", "partial"}}),
             withKeys(record(u"dropped"_s, u"Snow fell"_s), {{"dropped", Json::array({{{"text", "Hail"}}})}}),
             withKeys(record(u"repaired"_s, u"Hail fell"_s), {{"status", "repaired"}})});
        QCOMPARE(work.order(ReviewOrder::DoubtfulFirst).first, (Documents{5, 6, 4, 7, 2, 0, 1, 8, 3}));
    }

    void doubtsFollowConfidencesWhereTheyDiffer()
    {
        std::vector<Json> records = oskEverywhere(4);
        for (const auto& [document, first, second] : {std::tuple(0, 0.9, 0.8), {1, 0.99, 0.3}, {2, 0.6, 0.6}}) {
            records[document]["annotations"][0]["confidence"] = first;
            records[document]["annotations"][1]["confidence"] = second;
        }
        records[3].erase("annotations");
        RunOnPlainText work(records);
        const DocumentSequence sequence = work.order(ReviewOrder::DoubtfulFirst);
        QCOMPARE(sequence.arranged({0, 1, 2, 3}), (Documents{1, 2, 0, 3}));
        QCOMPARE(sequence.arranged({0, 1}), (Documents{1, 0}));
        QCOMPARE(listAssignments(work.project, work.gold, {}, AssignmentFilter::AnsweredByRun, work.progress, work.run)
                     .listed,
                 (Documents{0, 1, 2}));
    }

    void onlyTheHeadOfTheShuffleIsScored()
    {
        RunOnPlainText work(oskEverywhere(40));
        const Documents shuffled = work.order(ReviewOrder::Random).shuffled;
        Documents all(40);
        std::iota(all.begin(), all.end(), 0);
        QVERIFY(shuffled != all && std::ranges::is_permutation(shuffled, all));

        std::ignore = work.edit(shuffled[0], State::Finished, work.spans(u"PER 0 3, PER 8 12"_s));
        std::ignore = work.edit(shuffled[1], State::Finished, work.spans(u"PER 0 3"_s));
        std::ignore = work.edit(shuffled[2], State::Unreviewed, work.spans(u"PER 0 3"_s));
        std::ignore = work.edit(shuffled[3], State::Finished, {});
        const Score sample = scoreOfSample(work.board(), shuffled);
        QCOMPARE(sample.documents, 2);
        QCOMPARE(sample.total.exact(), (Counts{3, 1, 0}));
        std::ignore = work.edit(shuffled[2], State::Finished, {});
        QCOMPARE(scoreOfSample(work.board(), shuffled).documents, 4);

        Documents larger = RunOnPlainText(oskEverywhere(60)).order(ReviewOrder::Random).shuffled;
        std::erase_if(larger, [](DocumentIndex document) { return document >= 40; });
        QCOMPARE(larger, shuffled);
    }

    void theRestKeepsDraftsAndRejectionsAndIsOneStep()
    {
        std::vector<Json> records = oskEverywhere(5);
        records[4]["status"] = "partial";
        records[3]["annotations"][0]["confidence"] = 0.7;
        RunOnPlainText work(records);
        std::ignore = changeOntology(work.project, 1, u"flat"_s,
                                     [](Ontology& ontology) { ontology.structure = Structure::Flat; });
        std::ignore = work.edit(0, State::Finished, {});
        std::ignore = work.edit(1, State::Draft, work.spans(u"PER 0 7"_s));
        std::ignore = work.edit(2, State::Draft, {}, work.spans(u"PER 8 12"_s));
        QVERIFY(awaitsReview(work.project, work.run));

        const RestOfReview rest = measureTheRest(work.project, work.gold, work.run, work.progress);
        QCOMPARE(std::tuple(rest.documents, rest.spans, rest.drafts, rest.unanswered), std::tuple(3, 4LL, 2, 1));
        std::ignore = takeTheRest(work.project, work.gold, work.run, work.progress);
        const auto all = [&] {
            return QStringList{work.goldOf(0), work.goldOf(1), work.goldOf(2), work.goldOf(3), work.goldOf(4)}.join(
                u'|');
        };
        QCOMPARE(
            all(),
            u"finished: |unreviewed: PER 0 7, PER 8 12|unreviewed: PER 0 3|unreviewed: PER 0 3, PER 8 12|not annotated: "_s);
        const SpanList mixed = work.project.annotation(work.gold, 1).spans;
        QVERIFY(originOf(mixed[0]).isEmpty());
        QCOMPARE(originOf(mixed[1]).layers, QStringList{u"tagger"_s});
        QVERIFY(!work.project.annotation(work.gold, 3).spans[0].confidence);
        QCOMPARE(work.board().score().documents, 1);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = takeTheRest(work.project, work.gold, work.run, work.progress); }),
                        u"Nothing is left");

        std::ignore = undo(work.project);
        QCOMPARE(all(), u"finished: |draft: PER 0 7|draft: |not annotated: |not annotated: "_s);
    }

    void unreviewedLastsUntilFinishedAndIsExported()
    {
        RunOnPlainText work(oskEverywhere(2));
        std::ignore = takeTheRest(work.project, work.gold, work.run, work.progress);
        const EditableDocument first = editableLayer(work.project, work.gold, 0, EditedBy::ItsAnnotator);
        std::ignore = saveSpanEdit(work.project, first,
                                   planRemoval(first, work.project.dataset(1).ontology, {}, first.annotation.spans[0]));
        QCOMPARE(work.goldOf(0), u"unreviewed: PER 8 12"_s);
        std::ignore = finishDocuments(work.project, first.target, {{0, {}}});
        QCOMPARE(work.goldOf(0), u"finished: PER 8 12"_s);
        QCOMPARE(listAssignments(work.project, work.gold, {}, AssignmentFilter::Unreviewed, work.progress).listed,
                 Documents{1});

        const QString path = work.box.path(u"out.jsonl"_s);
        exportLayer(work.project, {work.gold, path}, work.progress);
        const std::vector<Json> lines = readLines(path);
        QVERIFY(!lines[0].contains("status"));
        QCOMPARE(stringOf(lines[1]["status"]), u"unreviewed"_s);
        const ImportReport again = importLayer(work.project, {path, u"texts"_s, u"again"_s}, work.progress).value;
        QVERIFY(again.problems.empty());
        const Annotation back = work.project.annotation(again.layer, 1);
        QCOMPARE(back.state, State::Unreviewed);
        QCOMPARE(originOf(back.spans.at(1)).layers, QStringList{u"tagger"_s});

        QCOMPARE(exportLosses(work.project, {.layer = work.gold, .format = u"doccano"_s}, work.progress),
                 (QStringList{u"Documents lose the record of what suggested their spans: 2."_s,
                              u"Unreviewed documents look finished, since only unified JSONL holds that mark: 1."_s}));
    }

    void aReviewGetsALayer()
    {
        RunOnPlainText work(oskEverywhere(1));
        QCOMPARE(layerForReview(work.project, work.run, work.run).value, work.gold);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = layerForReview(work.project, work.gold); }), u"Choose a run");
        std::ignore = removeLayer(work.project, work.gold);
        work.gold = layerForReview(work.project, work.run).value;
        QCOMPARE(work.project.layer(work.gold).role, Role::Gold);
        std::ignore = takeTheRest(work.project, work.gold, work.run, work.progress);
        QCOMPARE(work.goldOf(0), u"unreviewed: PER 0 3, PER 8 12"_s);
    }

    void theShareFromTheSameModelFollowsEditsIntoAnalyses()
    {
        RunOnPlainText work(oskEverywhere(2));
        const LayerId other = work.add(u"other"_s, oskEverywhere(2));
        const SpanOrigin origin = originOfSource(work.project, {.layers = {work.run}});
        std::ignore = work.edit(0, State::Finished, work.spans(u"PER 0 3"_s));
        std::ignore = work.edit(1, State::Draft, suggestedBy(work.spans(u"PER 0 3"_s), origin));
        Scoreboard live = work.board();
        rescore(live, work.project, 0);
        QCOMPARE(live.score().fromSameModel, 0);

        const Changes added = work.edit(0, State::Finished, suggestedBy(work.spans(u"PER 8 12"_s), origin));
        rescore(live, work.project, 0, &added.spans.front());
        QCOMPARE(live.score().fromSameModel, 1);
        QVERIFY(live.score() == work.board().score());
        rescore(live, work.project, 0, &undo(work.project).changes.spans.front());
        QCOMPARE(live.score().fromSameModel, 0);
        std::ignore = redo(work.project);
        QCOMPARE(computeScoreboard(work.project, work.gold, other, work.progress).score().fromSameModel, 0);

        const QString share = u"50.0% of the reference's spans (1 of 2) came from this same model"_s;
        const AnalysisRequest request{work.gold, work.run, other};
        const AnalysisResult breakdown = analyse(work.project, AnalysisKind::Breakdowns, request, work.progress);
        VERIFY_CONTAINS(breakdown.summary, share);
        for (const QString& name : {u"table.csv"_s, u"table.md"_s, u"table.json"_s}) {
            saveTable(breakdown.tables.first(), work.box.path(name));
            VERIFY_CONTAINS(QString::fromUtf8(readBytes(work.box.path(name))), u"came from this same model");
        }
        const QString twoRuns = analyse(work.project, AnalysisKind::TwoRuns, request, work.progress).summary;
        VERIFY_CONTAINS(twoRuns, u"“tagger”: "_s + share);
        QCOMPARE(twoRuns.count(u"flatters"), 1);
    }
};

REGISTER_TEST(ReviewingTest)
#include "ReviewingTest.moc"
