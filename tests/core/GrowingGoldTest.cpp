#include "core/project/History.h"
#include "core/project/Judging.h"
#include "core/store/Annotations.h"
#include "tests/support/SampleCampaign.h"

using namespace spanbench;
using namespace spanbench::test;

class GrowingGoldTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<SampleCampaign> m_team;
    Progress m_progress;
    QString m_name;
    const QString m_right = QString::fromUtf16(SampleCampaign::rightSpans);

    Project& project() { return m_team->project(); }
    LayerId gold() { return project().goldLayer(1).value().id; }
    QString goldIn(DocumentIndex document)
    {
        return listOf(project().annotation(gold(), document).spans, project().dataset(1).ontology);
    }

    /// Ann and Bo get the document of that number.
    void playRound(int document, const QString& ann, const QString& bo)
    {
        const Round round = m_team->startBatch([&](RoundRequest& request) {
            request.annotators = {u"Ann"_s, u"Bo"_s};
            request.words = {u"d%1"_s.arg(document)};
            request.onlyNew = false;
        });
        annotateAs(project(), round.name, u"Ann"_s, u"d%1"_s.arg(document), ann);
        annotateAs(project(), round.name, u"Bo"_s, u"d%1"_s.arg(document), bo);
    }

    PublishPlan publish(RoundId round, bool overwrite = false)
    {
        PublishRequest request{round, m_name};
        PublishPlan plan = planPublishing(project(), request, m_progress);
        for (const GoldConflict& conflict : overwrite ? plan.conflicts : std::vector<GoldConflict>())
            request.overwritten << conflict.key;
        std::ignore = publishGold(project(), request, m_progress);
        return plan;
    }

    void editGold(DocumentIndex document, const QString& removed, const QString& added)
    {
        Ontology ontology = project().dataset(1).ontology;
        const Annotation current = project().annotation(gold(), document);
        std::ignore = commitEdit(
            project(),
            {u"edit"_s,
             {{gold(), document, current.state, State::Finished,
               without(current.spans, without(current.spans, spansOf(removed, ontology))), spansOf(added, ontology)}}});
    }

    void overrule(RoundId round, DocumentIndex document, const QString& removed, const QString& added)
    {
        Ontology ontology = project().dataset(1).ontology;
        DocumentReview review = loadReview(project(), project().round(round), document);
        amend(review, spansOf(removed, ontology), spansOf(added, ontology));
        std::ignore = commitEdit(project(), {.decisions = {changeOf(project().round(round), review)}});
    }

    Json provenance(DocumentIndex document, int span)
    {
        return membersOf(project().annotation(gold(), document).spans.at(span))["provenance"];
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("the layer of the texts") << "gold";
        QTest::newRow("a new layer") << "agreed";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, name);
        m_name = name;
        m_team.reset();
        m_team.emplace(m_box.emplace(), 3);
    }

    void eachRoundAddsToIt()
    {
        playRound(0, m_right, m_right);
        QCOMPARE(usualGoldName(project(), m_team->round(1)), u"gold"_s);
        QCOMPARE(publish(1).newDocuments, 1);
        playRound(1, m_right, u"PER 0 3"_s);
        QCOMPARE(usualGoldName(project(), m_team->round(2)), m_name);
        publish(2);
        QCOMPARE(project().annotation(gold(), 1).state, State::Draft);
        m_team->ruleOnAll(2);
        QCOMPARE(publish(2).changedDocuments, 1);
        QCOMPARE(project().countStates(gold())[State::Finished], 2);
        QVERIFY(provenance(0, 2)["round"] == "round 1" && provenance(1, 2)["how"] == "ruled");
        QVERIFY(provenance(1, 2)["annotators"] == Json::array({"Ann"}));
        // A file's layer can still be had as it was imported.
        QCOMPARE(store::isEdited(m_team->db(), gold(), 1), m_name == u"gold");

        // After undo, the spans are not taken for ones that someone removed.
        QVERIFY(undo(project()).value.has_value());
        QCOMPARE(goldIn(1), u"PER 0 3"_s);
        QCOMPARE(publish(2).keptEdits, 0);
        QCOMPARE(goldIn(1), m_right);
        const qint64 steps = m_team->db().scalar("SELECT count(*) FROM edits");
        publish(1);
        QCOMPARE(m_team->db().scalar("SELECT count(*) FROM edits"), steps);
    }

    void editsStayAndConflictsAreShown()
    {
        playRound(0, m_right, m_right);
        publish(1);
        editGold(0, u"PER 0 3, LOC 16 25"_s, u"LOC 16 21"_s);
        overrule(1, 0, u"PER 8 12, LOC 16 25"_s, u"ORG 8 12, ORG 16 25"_s);
        const PublishPlan plan = publish(1);
        QCOMPARE(plan.keptEdits, 1);
        QCOMPARE(plan.conflicts.size(), 1);
        QCOMPARE(plan.conflicts[0].sides, m_name + u": “Ildra” LOC · round 1: “Ildra Bay” ORG"_s);
        QCOMPARE(goldIn(0), u"ORG 8 12, LOC 16 21"_s);
        QVERIFY(provenance(0, 1).is_null());
        QVERIFY(publish(1).conflicts.empty());

        QVERIFY(undo(project()).value.has_value());
        QCOMPARE(publish(1, true).conflicts.size(), 1);
        QCOMPARE(goldIn(0), u"ORG 8 12, ORG 16 25"_s);
    }

    void aLaterRoundReplacesAnEarlierOneButNotTheReverse()
    {
        playRound(0, u"PER 0 3, LOC 16 21"_s, u"PER 0 3, LOC 16 21"_s);
        publish(1);
        playRound(0, m_right, u"PER 0 3"_s);
        QCOMPARE(publish(2).heldBack, 1);
        m_team->ruleOnAll(2);
        QVERIFY(publish(2).conflicts.empty());
        QCOMPARE(goldIn(0), m_right);
        QCOMPARE(publish(1).conflicts.size(), 2);
        QCOMPARE(goldIn(0), m_right);
        QVERIFY(provenance(0, 0)["round"] == "round 2");
        QVERIFY(publish(2).conflicts.empty());
    }

    void goldFromElsewhereIsNotChangedUnasked()
    {
        editGold(0, {}, u"PER 0 3"_s);
        playRound(0, m_right, m_right);
        QCOMPARE(usualGoldName(project(), m_team->round(1)), u"team gold"_s);
        QCOMPARE(publish(1).conflicts.size(), m_name == u"gold" ? 2 : 0);
        QCOMPARE(goldIn(0), m_name == u"gold" ? u"PER 0 3"_s : m_right);
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore = publishGold(project(), {1, u"Ann"_s}, m_progress);
                        }),
                        u"not a gold layer");
    }
};

REGISTER_TEST(GrowingGoldTest)
#include "GrowingGoldTest.moc"
