#include "core/project/Annotating.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Judging.h"
#include "core/project/PacketExchange.h"
#include "core/project/Suggesting.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/SpanCodec.h"
#include "tests/support/SampleCampaign.h"

#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

/// People, batches and calibration over several rounds, by packets.
class CampaignTest : public QObject {
    Q_OBJECT

    const QString m_first = u"round 1"_s;
    const QString m_second = u"round 2"_s;
    const QString m_ann = u"Ann"_s;
    const QString m_bo = u"Bo"_s;
    const QString m_cy = u"Cy"_s;
    const QString m_right = QString::fromUtf16(SampleCampaign::rightSpans);
    Progress m_progress;

    static std::function<void(RoundRequest&)> batch(const QStringList& people, int sample, int perDocument = 0)
    {
        return [=](RoundRequest& request) {
            request.annotators = people;
            request.sample = sample;
            request.perDocument = perDocument;
        };
    }

    QString mergeInto(Project& project, const QString& packet)
    {
        return mergePackets(project, {packet}, m_progress).value.sentences.first();
    }

private slots:
    void theNextBatchHasNewDocumentsAndTheSamePeople()
    {
        const Sandbox box;
        SampleCampaign team(box);
        team.startBatch(batch({m_ann, m_bo}, 5));
        const Round second = team.startBatch();
        QCOMPARE(second.namesOf(~MemberSet(0)), QStringList({m_ann, m_bo}));
        const QStringList both = listOf(team.project(), m_first, m_ann) + listOf(team.project(), m_second, m_bo);
        QCOMPARE(QSet(both.begin(), both.end()).size(), 10);

        team.startBatch([this](RoundRequest& request) { request.annotators = {m_bo}; });
        QCOMPARE(listOf(team.project(), u"round 3"_s, m_bo).size(), 2);
        VERIFY_CONTAINS(errorOf([&] { team.startBatch(); }), u"given out already");
        team.startBatch([](RoundRequest& request) { request.onlyNew = false; });
        QCOMPARE(listOf(team.project(), u"round 4"_s, m_bo).size(), 5);

        Layer layer = team.project().layer(team.layerOf(1, m_bo));
        layer.name = u"Bodil"_s;
        std::ignore = updateLayer(team.project(), layer);
        QCOMPARE(team.round(4).members.first().name, u"Bodil"_s);
        QCOMPARE(people(team.project()).size(), 2);
    }

    void aReplacementLosesNothingThatWasDone()
    {
        const Sandbox box;
        SampleCampaign team(box);
        team.startBatch(batch({m_ann, m_bo}, 4));
        const QStringList own = listOf(team.project(), m_first, m_bo);
        const QString packet = team.packets()[m_bo];
        Project bo = Project::open(packet);
        annotateAs(bo, m_first, m_bo, own[0], m_right);
        annotateAs(bo, m_first, m_bo, own[1], u"ORG 0 3"_s, State::Draft);
        team.merge(packet);

        QCOMPARE(team.handOver({.round = 1, .from = m_bo, .to = m_cy, .leaves = true}),
                 u"Bo leaves, and their finished work stays. Cy gets 3 documents."_s);
        QCOMPARE(listOf(team.project(), m_first, m_bo), own.first(1));
        QCOMPARE(listOf(team.project(), m_first, m_cy), own.mid(1));
        const DocumentIndex drafted = indexOf(team.project(), own[1]);
        QCOMPARE(team.project().annotation(team.layerOf(1, m_bo), drafted).spans.size(), 1);
        QVERIFY(team.project().annotation(team.layerOf(1, m_cy), drafted).spans.empty());
        QCOMPARE(team.packets().keys(), QStringList({m_ann, m_cy}));

        // Bo did not know yet.
        annotateAs(bo, m_first, m_bo, own[2], m_right);
        VERIFY_CONTAINS(team.merge(packet), u"1 document updated");
        QCOMPARE(loadReview(team.project(), team.round(1), indexOf(team.project(), own[2])).voters, memberBit(1));
        QCOMPARE(loadReview(team.project(), team.round(1), drafted).assigned, memberBit(0) | memberBit(2));
        QCOMPARE(team.startBatch().namesOf(~MemberSet(0)), QStringList({m_ann, m_cy}));
    }

    void documentsMoveThereAndBackThroughPackets()
    {
        const Sandbox box;
        SampleCampaign team(box);
        team.startBatch(batch({m_ann, m_bo}, 0, 1));
        const QStringList before = listOf(team.project(), m_first, m_ann);
        const auto oldest = team.packets();
        QFile::copy(oldest[m_ann], box.path(u"ann.spanbench"_s));
        Project ann = Project::open(box.path(u"ann.spanbench"_s));
        Project bo = Project::open(oldest[m_bo]);

        QCOMPARE(team.handOver({.round = 1, .from = m_ann, .to = m_bo, .count = 2}), u"Bo gets 2 documents."_s);
        const auto later = team.packets();
        VERIFY_CONTAINS(mergeInto(ann, later[m_ann]), u"2 documents given to someone else");
        VERIFY_CONTAINS(mergeInto(bo, later[m_bo]), u"2 new documents");
        VERIFY_CONTAINS(mergeInto(ann, oldest[m_ann]), u"nothing new");
        VERIFY_CONTAINS(mergeInto(ann, later[m_bo]), u"only the judge can merge");
        QCOMPARE(listOf(ann, m_first, m_ann).size(), 4);
        QCOMPARE(listOf(bo, m_first, m_bo), listOf(team.project(), m_first, m_bo));

        QStringList moved = before;
        moved.removeIf([&](const QString& each) { return listOf(ann, m_first, m_ann).contains(each); });
        annotateAs(bo, m_first, m_bo, moved[0], m_right);
        VERIFY_CONTAINS(team.merge(oldest[m_bo]), u"1 document updated");
        QCOMPARE(team.project().annotation(team.layerOf(1, m_bo), indexOf(team.project(), moved[0])).spans.size(), 3);

        team.handOver({.round = 1, .from = m_bo, .to = m_ann, .count = 1, .words = {moved[1]}});
        VERIFY_CONTAINS(mergeInto(ann, team.packets()[m_ann]), u"1 new document");
        VERIFY_CONTAINS(mergeInto(ann, later[m_ann]), u"nothing new");
        QVERIFY(listOf(ann, m_first, m_ann).contains(moved[1]));
    }

    void aNewcomerGetsAFairShare()
    {
        const Sandbox box;
        SampleCampaign team(box, 24);
        team.startBatch(batch({m_ann, m_bo}, 12, 1));
        QCOMPARE(team.handOver({.round = 1, .to = m_cy}), u"Cy gets 4 documents."_s);
        QCOMPARE(listOf(team.project(), m_first, m_ann).size(), 4);
        VERIFY_CONTAINS(team.handOver({.round = 1, .from = m_cy, .leaves = true}), u"Ann gets 2 documents. Bo gets 2");

        team.startBatch(batch({m_ann, m_bo}, 6));
        QCOMPARE(team.handOver({.round = 2, .to = u"Di"_s}), u"Di gets 6 documents."_s);
        QCOMPARE(listOf(team.project(), m_second, m_ann).size(), 6);
        VERIFY_CONTAINS(errorOf([&] { team.handOver({.round = 2, .from = m_ann, .to = m_bo}); }), u"has it already");
    }

    void whatOnlyALeaverHadComesUpAgain()
    {
        const Sandbox box;
        SampleCampaign team(box);
        team.startBatch(batch({m_ann}, 0));
        annotateAs(team.project(), m_first, m_ann, u"d3"_s, m_right);
        VERIFY_CONTAINS(team.handOver({.round = 1, .from = m_ann, .leaves = true}), u"nobody else: 11 documents");
        team.startBatch(batch({m_bo}, 0));
        QCOMPARE(listOf(team.project(), m_second, m_bo).size(), 11);
    }

    void aDocumentGoesBackWithItsReason()
    {
        const Sandbox box;
        SampleCampaign team(box, 1);
        team.startBatch(batch({m_ann, m_bo}, 0));
        const auto packets = team.packets();
        Project ann = Project::open(packets[m_ann]);
        annotateAs(ann, m_first, m_ann, u"d0"_s, u"PER 0 3"_s);
        annotateAs(team.project(), m_first, m_bo, u"d0"_s, m_right);
        team.merge(packets[m_ann]);

        const QMap<LayerId, std::vector<DocumentIndex>> work{{team.layerOf(1, m_ann), {0}}};
        VERIFY_CONTAINS(errorOf([&] { std::ignore = sendBack(team.project(), work, u" "_s); }), u"reason");
        std::ignore = sendBack(team.project(), work, u"Places too."_s);
        VERIFY_CONTAINS(team.merge(packets[m_ann]), u"nothing new");
        mergeInto(ann, team.packets()[m_ann]);
        const Assignment own = listAssignments(ann, 1, {}, AssignmentFilter::All, m_progress).all.at(0);
        QVERIFY(own.sentBack && own.state == State::Draft);
        QCOMPARE(ann.annotation(1, 0).spans.size(), 1);
        QCOMPARE(commentsAs(ann, m_first, m_ann, u"d0"_s), QStringList{u"judge: Places too."_s});

        annotateAs(ann, m_first, m_ann, u"d0"_s, m_right);
        QCOMPARE(team.merge(packets[m_ann]), u"Ann: 1 document updated."_s);
        QCOMPARE(computeBoard(team.project(), 1, m_progress).sums().unanimous, 3);
        QVERIFY(!readBytes(team.packets()[m_bo]).contains("Places too."));
        std::ignore = shareVerdicts(team.project(), 1, m_progress);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = sendBack(team.project(), work, u"Again"_s); }), u"not yet shared");
    }

    void anAnswerGoesAtOnceToWhoeverAsked()
    {
        const Sandbox box;
        SampleCampaign team(box, 1);
        team.startBatch(batch({m_ann, m_bo, m_cy}, 0));
        const auto first = team.packets();
        Project bo = Project::open(first[m_bo]);
        commentAs(bo, m_first, m_bo, u"d0"_s, u"On its way"_s);
        commentAs(team.project(), m_first, m_ann, u"d0"_s, u"A name?"_s);
        commentAs(team.project(), m_first, {}, u"d0"_s, u"It is."_s);
        commentAs(team.project(), m_first, {}, u"d0"_s, u"Of a person."_s);
        team.merge(first[m_bo]);
        QCOMPARE(computeBoard(team.project(), 1, m_progress).sums().asked, 1);

        const auto packets = team.packets();
        QCOMPARE(commentsAs(Project::open(packets[m_ann]), m_first, m_ann, u"d0"_s),
                 QStringList({u"Ann: A name?"_s, u"judge: It is."_s, u"judge: Of a person."_s}));
        QVERIFY(!readBytes(packets[m_bo]).contains("It is.") && !readBytes(packets[m_cy]).contains("It is."));
        commentAs(team.project(), m_first, {}, u"d0"_s, u"For Bo."_s);
        QCOMPARE(commentsAs(team.project(), m_first, m_bo, u"d0"_s).last(), u"judge: For Bo."_s);
        QCOMPARE(commentsAs(team.project(), m_first, m_ann, u"d0"_s).size(), 3);
    }

    void calibrationIsScoredAndNeverTravels()
    {
        const Sandbox box;
        SampleCampaign team(box, 12, 4);
        const LayerId expert = store::findLayer(team.db(), 1, u"expert"_s).value().id;
        const auto mixed = [&](RoundRequest& request) {
            batch({m_ann, m_bo}, 3)(request);
            request.expert = expert;
            request.mixedIn = 2;
        };
        VERIFY_CONTAINS(errorOf([&] {
                            team.startBatch([&](RoundRequest& request) {
                                mixed(request);
                                request.startingPoint = expert;
                            });
                        }),
                        u"holds the answers");
        team.startBatch(mixed);
        const QStringList own = listOf(team.project(), m_first, m_ann);
        QCOMPARE(own.size(), 5);
        for (const QString& document : own) {
            annotateAs(team.project(), m_first, m_ann, document, u"PER 0 3, ORG 16 25"_s);
            annotateAs(team.project(), m_first, m_bo, document, u"PER 0 3"_s);
        }
        const ReviewBoard board = computeBoard(team.project(), 1, m_progress);
        QCOMPARE(board.sums().open, 3);
        QCOMPARE(board.agreement().documents(), 5);
        team.ruleOnAll(1);
        QCOMPARE(shareVerdicts(team.project(), 1, m_progress).value, 3);

        const Campaign campaign = campaignOf(team.project(), 1, m_progress);
        QCOMPARE(campaign.rounds[0].members[0].score.exact(), Counts({2, 2, 4}));
        QCOMPARE(campaign.rounds[0].members[1].score.exact(), Counts({2, 0, 4}));
        QCOMPARE(campaign.rounds[0].done, 3);
        QCOMPARE(campaign.mistakes[m_ann].at(0).title, u"ORG in place of LOC"_s);
        QCOMPARE(campaign.mistakes[m_ann].at(0).count, 5);
        QCOMPARE(campaign.mistakes[m_ann].at(0).examples.at(0).note, u"“Ildra Bay” ORG → “Ildra Bay” LOC"_s);

        // Only the expert has marked Tave.
        const QString path = team.packets()[m_ann];
        const QByteArray bytes = readBytes(path);
        const Project packet = Project::open(path);
        QVERIFY(!bytes.contains(store::layerUid(team.db(), expert)));
        QVERIFY(!bytes.contains(store::encodeSpans(team.project().annotation(expert, 0).spans)));
        QCOMPARE(databaseOf(packet).scalar("SELECT count(*) FROM round_documents WHERE calibration"), 0);
        QCOMPARE(ownSummary(packet, 1, m_progress).figures.scoredDocuments, 3);
        const LayerId gold =
            publishGold(team.project(), {1, usualGoldName(team.project(), team.round(1))}, m_progress).value;
        QCOMPARE(team.project().countStates(gold)[State::Finished], 3);

        // The next batch has other calibration documents, and so has a round of nothing else for a newcomer.
        team.startBatch();
        const QStringList both = own + listOf(team.project(), m_second, m_ann);
        QCOMPARE(QSet(both.begin(), both.end()).size(), 10);
        team.startBatch([this](RoundRequest& request) {
            batch({m_cy}, 0)(request);
            request.mixedIn = 0;
        });
        QCOMPARE(listOf(team.project(), u"round 3"_s, m_cy), QStringList({u"d0"_s, u"d1"_s, u"d2"_s, u"d3"_s}));
    }

    void anAnnotatorsProjectTakesInRoundsReasonsAndChanges()
    {
        const Sandbox box;
        SampleCampaign team(box);
        team.startBatch([this](RoundRequest& request) {
            batch({m_ann, m_bo}, 4)(request);
            request.allowsSuggestions = true;
        });
        const auto change = [&](const QString& guidelines) {
            std::ignore =
                changeOntology(team.project(), 1, {}, [&](Ontology& ontology) { ontology.guidelines = guidelines; });
        };
        const auto unread = [this](const Project& project) {
            return unreadGuide(project, project.rounds(1).last(), m_ann, project.dataset(1).ontology);
        };
        change(u"Mark names.\nSkip titles."_s);
        const QString path = team.packets()[m_ann];
        Project ann = Project::open(path);
        QVERIFY(unread(ann).isEmpty());
        const QStringList own = listOf(ann, m_first, m_ann);
        for (const QString& document : own) {
            annotateAs(ann, m_first, m_ann, document, u"PER 0 3, LOC 16 21"_s);
            annotateAs(team.project(), m_first, m_bo, document, m_right);
        }
        team.merge(path);
        team.ruleOnAll(1, u"Whole <names>."_s);
        std::ignore = shareVerdicts(team.project(), 1, m_progress);
        change(u"Bays belong to the name.\nMark names."_s);
        team.startBatch();

        // Merged into the old one, or opened by itself, it comes to the same.
        const QString next = team.packets()[m_ann];
        VERIFY_CONTAINS(mergeInto(ann, next), u"4 new documents");
        Project fresh = Project::open(next);
        for (const Project* project : {&ann, &fresh}) {
            QCOMPARE(unread(*project).added, QStringList{u"Bays belong to the name."_s});
            QCOMPARE(unread(*project).removed, QStringList{u"Skip titles."_s});
            QCOMPARE(commentsAs(*project, m_first, m_ann, own[0]), QStringList(2, u"Reason: Whole <names>."_s));
            const OwnSummary summary = ownSummary(*project, 2, m_progress);
            QCOMPARE(summary.figures.assigned, 8);
            QCOMPARE(summary.figures.score.exact(), Counts({4, 4, 8}));
            QCOMPARE(summary.mistakes.at(0).title, u"LOC is too short"_s);
        }
        const QString document = listOf(ann, m_second, m_ann).first();
        SuggestionEngine learner(2, {.learns = true});
        while (learner.study(ann, m_progress)) {
        }
        QCOMPARE(learner.suggest(ann, indexOf(ann, document), {0, 25}).size(), 3);

        std::ignore = markGuideRead(ann, ann.rounds(1).last(), m_ann, ann.dataset(1).ontology);
        annotateAs(ann, m_second, m_ann, document, m_right);
        QCOMPARE(team.merge(path), u"Ann: 1 document updated."_s);
        QVERIFY(unread(Project::open(team.packets()[m_ann])).isEmpty());
        std::ignore = removeRound(team.project(), 1);
        QCOMPARE(team.merge(path), u"Ann: nothing new."_s);
    }

    void aBoardThatFollowsRulingsEqualsAFreshOne()
    {
        const Sandbox box;
        SampleCampaign team(box, 1);
        const Round round = team.startBatch(batch({m_ann, m_bo}, 0));
        annotateAs(team.project(), m_first, m_ann, u"d0"_s, u"PER 0 3, ORG 4 7, PER 8 12, LOC 16 25"_s);
        annotateAs(team.project(), m_first, m_bo, u"d0"_s, u"LOC 0 3, LOC 16 21, LOC 16 25, ORG 26 27"_s);
        ReviewBoard board = computeBoard(team.project(), 1, m_progress);
        DocumentReview review = loadReview(team.project(), round, 0);
        const auto figuresOf = [](const ReviewBoard& each) {
            return std::tuple(each.sums().text(), each.againstRulings(), each.outcomesOf(u"Osk"_s).value({false, 0}),
                              each.find({0, ReviewItem::Dispute, {8, 12}})->overruled);
        };
        for (const auto& [dispute, reading] : {std::pair(2, 0), {0, 0}, {0, 1}, {3, 0}, {4, 1}, {1, 1}, {2, 1}}) {
            const Dispute own = review.disputes.at(dispute);
            const Decisions before = review.decisions;
            std::ignore = ruleOn(team.project(), round, {}, review, {0, ReviewItem::Dispute, own.extent},
                                 own.readings.at(reading).spans);
            reloadDecisions(team.project(), round, review);
            board.refreshRulings(review, before);
            QVERIFY(figuresOf(board) == figuresOf(computeBoard(team.project(), 1, m_progress)));
        }
        QCOMPARE(board.sums().ruled, 5);
    }

    void paceLeavesOutBreaks()
    {
        const Sandbox box;
        SampleCampaign team(box, 6);
        team.startBatch(batch({m_ann}, 0));
        const std::array minutes{1, 3, 5, 600, 602, 604};
        for (int i = 0; i < 6; ++i) {
            annotateAs(team.project(), m_first, m_ann, u"d%1"_s.arg(i), {});
            team.db().run("UPDATE annotations SET changed = ? WHERE key = ?", minutes.at(i) * 60'000,
                          store::rowKey(team.layerOf(1, m_ann), i));
        }
        QCOMPARE(campaignOf(team.project(), 1, m_progress).rounds[0].members[0].pace, 30);
    }

    void theCommandsRunACampaign()
    {
        const Sandbox box;
        const SampleCampaign team(box, 12, 2);
        const auto round = [&](const QString& arguments) {
            const CommandResult result =
                command(QStringList{u"round"_s} + arguments.split(u' ') << box.path(u"judge.spanbench"_s));
            return result.out + result.err;
        };
        VERIFY_CONTAINS(round(u"start --annotator Ann --annotator Bo --sample 3 --expert expert --mix-in 1"_s),
                        u"Bo: 4 documents");
        VERIFY_CONTAINS(round(u"move --from Bo --to Cy --leaves"_s), u"Cy gets 4 documents");
        VERIFY_CONTAINS(round(u"next --sample 5"_s), u"Ann: 6 documents\nCy: 6 documents");
        const Json listed = parseJson(round(u"list --json"_s).toStdString()).at("rounds");
        QVERIFY(listed[0]["annotators"][1]["has_left"] == true);
        QVERIFY(listed[1]["annotators"][0]["name"] == "Ann" && listed[1]["annotators"][0]["layer"] == "Ann (round 2)");
    }
};

REGISTER_TEST(CampaignTest)
#include "CampaignTest.moc"
