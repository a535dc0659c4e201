#include "core/review/Publish.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/Export.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

#include <algorithm>

using namespace spanbench;
using namespace spanbench::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static void disagree(SampleRound& team)
    {
        annotate(team.db(), 0, 0, u"PER 0 3, PER 8 12, LOC 16 25"_s);
        annotate(team.db(), 1, 0, u"PER 0 3, ORG 8 12, LOC 16 25"_s);
        annotate(team.db(), 2, 0, u"PER 0 3, LOC 16 21"_s);
    }

    static void ruleByMajority(SampleRound& team)
    {
        Progress progress;
        std::vector<DocumentRange> places;
        for (const Dispute& dispute : team.review().disputes)
            places.emplace_back(0, dispute.extent);
        const auto proposals = propose(team.db(), team.round(), places, {}, {}, progress);
        store::commitEdit(team.db(), planRulings(team.db(), team.round(), proposals, {}, progress), {});
    }

private slots:
    void oneBoundaryDisputeIsOneItem()
    {
        const Sandbox box;
        SampleRound team(box);
        disagree(team);
        const DocumentReview review = team.review();
        QCOMPARE(listOf(review.unanimous, team.ontology()), u"PER 0 3"_s);
        QCOMPARE(review.disputes.size(), 2U);
        QCOMPARE(review.disputes[0].kind(), DisputeKind::Label);
        QCOMPARE(review.disputes[0].readings.size(), 3U);
        QCOMPARE(review.disputes[1].kind(), DisputeKind::Boundary);
        QCOMPARE(team.round().namesOf(review.disputes[1].readings[0].voters), (QStringList{u"A"_s, u"B"_s}));
    }

    void undefinedAgreementSaysWhy()
    {
        const Sandbox box;
        SampleRound team(box);
        annotate(team.db(), 0, 0, u"PER 0 3"_s);
        annotate(team.db(), 1, 1, u"PER 0 9"_s);
        annotate(team.db(), 2, 1, u"PER 0 9"_s, State::Draft);
        Agreement agreement = team.board().agreement();
        QVERIFY(agreement.documents() == 0 && !agreement.alpha().value && !agreement.total().exact().f1());
        QVERIFY(!agreement.alpha().reason.isEmpty());

        annotate(team.db(), 2, 1, u"PER 0 9"_s);
        agreement = team.board().agreement();
        QCOMPARE(agreement.total().exact().f1(), 1.0);
        for (const Coefficient& each : {agreement.alpha(), agreement.fleiss(), agreement.pair(1, 2).kappa()})
            QVERIFY(!each.value && !each.reason.isEmpty());

        annotate(team.db(), 0, 1, u"PER 0 4"_s);
        annotate(team.db(), 1, 1, {});
        annotate(team.db(), 2, 1, {});
        agreement = team.board().agreement();
        QCOMPARE(agreement.pair(0, 1).total.exact().f1(), 0.0);
        QCOMPARE(agreement.pair(0, 2).total.exact().f1(), 0.0);
        QVERIFY(!agreement.pair(1, 2).total.exact().f1() && *agreement.alpha().value <= 0);
    }

    void bulkRulesNeverOverrideTheJudge()
    {
        const Sandbox box;
        SampleRound team(box);
        disagree(team);
        team.decide(0, [](DocumentReview& review) { rule(review, review.disputes[1], {}); });
        ruleByMajority(team);
        QCOMPARE(listOf(team.review().verdict(), team.ontology()), u"PER 0 3"_s);
        QCOMPARE(team.board().sums().ruled, 2);
        store::undo(team.db());
        QCOMPARE(team.board().sums().ruled, 1);
    }

    void aLaterChangeFlagsTheRulingAndKeepsIt()
    {
        const Sandbox box;
        SampleRound team(box);
        disagree(team);
        ruleByMajority(team);
        annotate(team.db(), 2, 0, u"PER 0 3, LOC 22 25"_s);
        QCOMPARE(team.board().sums().flagged, 1);
        for (const int member : {0, 1})
            annotate(team.db(), member, 0, u"PER 0 3, LOC 22 25"_s);
        QCOMPARE(listOf(team.review().verdict(), team.ontology()), u"PER 0 3, LOC 16 25"_s);
        QCOMPARE(team.board().sums().flagged, 2);
    }

    void publishesWithProvenance()
    {
        const Sandbox box;
        SampleRound team(box);
        disagree(team);
        Progress progress;
        const LayerId early = publishGold(team.db(), {team.round().id, u"early"_s}, progress);
        QCOMPARE(store::annotation(team.db(), early, 0).state, State::Draft);
        team.decide(0, [](DocumentReview& review) {
            rule(review, review.disputes[0], {{8, 12, 0}});
            giveReason(review, {8, 12}, u"A \"name\"."_s);
        });
        ruleByMajority(team);
        const LayerId gold = publishGold(team.db(), {team.round().id, u"gold"_s}, progress);
        store::exportLayer(team.db(), {gold, box.path(u"out.jsonl"_s)}, progress);
        const auto lines = readLines(box.path(u"out.jsonl"_s));
        const auto origin = [&](int span) { return lines.at(0).at("annotations").at(span).at("provenance"); };
        QVERIFY(origin(0).at("how") == "unanimous" && origin(0).at("votes") == 3);
        QVERIFY(origin(1).at("how") == "ruled" && origin(1).at("by") == "judge" &&
                origin(1).at("reason") == "A \"name\".");
        QVERIFY(origin(2).at("how") == "majority" && origin(2).at("annotators") == Json::array({"A", "B"}));
        QVERIFY(!lines.at(1).contains("annotations"));
        QCOMPARE(listOf(team.review().votes[2], team.ontology()), u"PER 0 3, LOC 16 21"_s);
    }

    void aFlatOntologyStopsOverlappingGold()
    {
        const Sandbox box;
        SampleRound team(box, Structure::Flat);
        disagree(team);
        team.decide(0, [](DocumentReview& review) {
            rule(review, review.disputes[0], {{0, 12, 2}});
            amend(review, {}, {{0, 3, 0}});
        });
        Progress progress;
        QCOMPARE(readiness(team.db(), team.round().id, progress).overlapping, 1);
        VERIFY_CONTAINS(errorOf([&] { publishGold(team.db(), {team.round().id, u"gold"_s}, progress); }), u"flat");
        QVERIFY(!store::findLayer(team.db(), team.round().dataset, u"gold"_s));
    }

    void mergingOrRemovingALabelCanBeUndone()
    {
        const Sandbox box;
        SampleRound team(box);
        disagree(team);
        team.changeOntology([](Ontology& ontology) { ontology.retire(2, 0); });
        QCOMPARE(listOf(team.review().votes[1], team.ontology()), u"PER 0 3, PER 8 12, LOC 16 25"_s);
        team.changeOntology([](Ontology& ontology) { ontology.retire(0); });
        QCOMPARE(listOf(team.review().votes[1], team.ontology()), u"LOC 16 25"_s);
        store::undo(team.db());
        store::undo(team.db());
        QCOMPARE(listOf(team.review().votes[1], team.ontology()), u"PER 0 3, ORG 8 12, LOC 16 25"_s);
    }

    void partialOverlapSharesEvenlyAndEveryPairMeets()
    {
        const Sandbox box;
        std::vector<Json> lines;
        lines.reserve(60);
        for (int i = 0; i < 60; ++i)
            lines.push_back(record(QString::number(i), u"Osk"_s, u"PER 0 3"_s));
        const auto db = store::temporaryProject();
        const DatasetId dataset = importInto(*db, box.writeLines(u"a.jsonl"_s, lines), u"gold"_s).dataset;
        Progress progress;
        const RoundPlan plan = planRound(*db,
                                         {.dataset = dataset,
                                          .name = u"r"_s,
                                          .judge = u"j"_s,
                                          .annotators = {u"A"_s, u"B"_s, u"C"_s},
                                          .perDocument = 2,
                                          .commonPercent = 10},
                                         progress);
        for (int person = 0; person < 3; ++person) {
            QCOMPARE(plan.shares[person].size(), 42U);
            std::vector<DocumentIndex> common;
            std::ranges::set_intersection(plan.shares[person], plan.shares[(person + 1) % 3],
                                          std::back_inserter(common));
            QCOMPARE(common.size(), 24U);
        }
    }
};

REGISTER_TEST(ReviewTest)
#include "ReviewTest.moc"
