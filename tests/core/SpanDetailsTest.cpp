#include "core/model/SpanDetails.h"
#include "core/project/DetailEditing.h"
#include "core/project/Project.h"
#include "core/review/Publish.h"
#include "core/review/Rulings.h"
#include "core/review/Values.h"
#include "core/store/Annotations.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

using namespace spanbench;
using namespace spanbench::test;

class SpanDetailsTest : public QObject {
    Q_OBJECT

    static void allMark(SampleRound& team, const QString& spans)
    {
        for (int member = 0; member < 3; ++member)
            annotate(team.db(), member, 0, spans);
    }

    QString published(SampleRound& team, const QString& name)
    {
        return detailsIn(store::annotation(team.db(), publishGold(team.db(), {1, name}, m_progress), 0).spans);
    }

    Progress m_progress;

private slots:
    void keepWhatElseASpanHolds()
    {
        Span span{0, 3, 0, {}, R"("x":[1],"attributes":{"n":5,"off":false})"};
        QCOMPARE(describeDetails(span), u"n: 5"_s);
        changeDetails(span, {{noteName, "two\nlines"}, {unsureName, true}});
        QCOMPARE(describeDetails(span), u"unsure · n: 5 · “two lines”"_s);
        QCOMPARE(signsOf(span), u"?✎"_s);
        changeDetails(span, {{noteName, ""}, {unsureName, false}});
        QCOMPARE(span.extra, R"("x":[1],"attributes":{"n":5,"off":false})");

        Span foreign{0, 3, 0, {}, R"("attributes":["a"],"note":{"by":"b"})"};
        QCOMPARE(signsOf(foreign), QString());
        changeDetails(foreign, {{noteName, "n"}, {unsureName, true}});
        changeDetails(foreign, {{noteName, nullptr}, {unsureName, nullptr}});
        QCOMPARE(foreign.extra, R"("source_note":{"by":"b"},"source_attributes":["a"])");
    }

    void passToTheSpanThatTakesTheirPlace()
    {
        Ontology ontology({u"PER"_s, u"LOC"_s});
        const Document document{0, {}, Text(u"Osk met Tave"_s)};
        Annotation current{State::Finished, {{0, 3, 0}}};
        changeDetails(current.spans[0], {{noteName, "a god?"}});
        QCOMPARE(detailsIn(planReplacement(ontology, document, current, current.spans, {{0, 7, 1}, {8, 12, 0}}).added),
                 u"“a god?”|"_s);
        ontology.structure = Structure::WholeDocument;
        QCOMPARE(detailsIn(planReplacement(ontology, document, current, current.spans, {{0, 3, 1}}).added),
                 u"“a god?”"_s);
    }

    void doNotOverwriteAnotherWindows()
    {
        const Sandbox box;
        SampleRound team(box);
        allMark(team, u"PER 0 3"_s);
        Project project = Project::open(team.db().path());
        const auto stale = editableLayer(project, team.round().members[0].layer, 0, EditedBy::ItsAnnotator);
        giveDetails(team.db(), 0, 0, {{noteName, "first"}});
        const SpanEdit edit = planDetails(stale, stale.annotation.spans[0], {{unsureName, true}});
        VERIFY_CONTAINS(errorOf([&] { std::ignore = saveSpanEdit(project, stale, edit); }), u"changed elsewhere");
        QCOMPARE(detailsIn(team.review().detailedVotes[0]), u"“first”"_s);
    }

    void travelInPacketsByThemselves()
    {
        const Sandbox box;
        SampleRound team(box);
        const QString packet = team.packets().first();
        annotate(packet, 0, u"PER 0 3"_s);
        team.merge(packet);
        giveDetails(*store::openProject(packet), 0, 0, {{noteName, "or a ship"}, {u"id"_s, "Q1"}});
        QCOMPARE(team.merge(packet).documents, 1);
        QCOMPARE(detailsIn(team.review().detailedVotes[0]), u"id: Q1 · “or a ship”"_s);
    }

    void changeNoRulingAndNoFigure()
    {
        const Sandbox box;
        SampleRound team(box);
        allMark(team, u"PER 0 3, LOC 16 25"_s);
        annotate(team.db(), 2, 0, u"PER 0 3, LOC 16 21"_s);
        team.decide(0, [](DocumentReview& review) {
            rule(review, review.disputes[0], review.disputes[0].majority(), DecidedBy::Majority);
        });
        const QStringList status{u"round"_s, u"list"_s, team.db().path(), u"--json"_s};
        const CommandResult before = command(status);
        QVERIFY2(before.code == 0, qPrintable(before.err));
        const std::string stored = team.review().storedDecisions;

        giveDetails(team.db(), 0, 0, {{unsureName, true}});
        giveDetails(team.db(), 1, 1, {{u"id"_s, "Q2"}});
        QCOMPARE(command(status).out, before.out);
        QCOMPARE(team.board().sums().ruled, 1);
        QCOMPARE(team.board().sums().openValues, 2);
        QVERIFY(stored.find("values") == std::string::npos && team.review().decisions.stored() == stored);

        team.decide(0, [](DocumentReview& review) {
            const Span old = review.verdict()[1];
            Span noted = old;
            changeDetails(noted, {{noteName, "the judge's"}});
            amend(review, {old}, {noted});
        });
        QVERIFY(team.review().decisions.rulings.at(0).by == DecidedBy::Majority);
        QCOMPARE(published(team, u"gold"_s), u"|“the judge's”"_s);
    }

    void goldHasTheChosenOrAgreedValues()
    {
        const Sandbox box;
        SampleRound team(box);
        allMark(team, u"PER 0 3"_s);
        annotate(team.db(), 2, 0, u"PER 0 3, LOC 16 21"_s);
        for (int member = 0; member < 3; ++member)
            giveDetails(team.db(), member, 0, {{u"negated"_s, true}, {u"id"_s, member == 0 ? "Q1" : "Q2"}});
        giveDetails(team.db(), 2, 1, {{u"id"_s, "Q9"}});
        team.decide(0, [](DocumentReview& review) { rule(review, review.disputes[0], {review.votes[2][1]}); });
        QCOMPARE(readiness(team.db(), 1, m_progress).openValues, 1);
        QCOMPARE(published(team, u"open"_s), u"negated|id: Q9"_s);
        VERIFY_CONTAINS(command({u"publish"_s, team.db().path()}).err, u"differ, and are left out: 1.");

        team.decide(0, [](DocumentReview& review) { ruleValue(review, review.unanimous[0], u"id"_s, "Q1"); });
        QCOMPARE(team.board().sums().openValues, 0);
        QCOMPARE(published(team, u"chosen"_s), u"id: Q1 · negated|id: Q9"_s);

        giveDetails(team.db(), 0, 0, {{u"id"_s, "Q3"}});
        QCOMPARE(valuesOf(team.review()).at(0).standing, Standing::Flagged);
        team.changeOntology([](Ontology& ontology) { ontology.retire(0, 2); });
        QCOMPARE(published(team, u"merged"_s), u"id: Q1 · negated|id: Q9"_s);
    }

    void twoJudgesChoicesMerge()
    {
        const auto stored = [](const SpanDetails& values) {
            Decisions decisions;
            for (const auto& [name, value] : values)
                decisions.values.push_back({{{0, 3, 0}}, name, value, Json::array()});
            return decisions.stored();
        };
        QCOMPARE(mergedRulings(stored({{u"a"_s, "old"}}), stored({{u"a"_s, "old"}, {u"b"_s, "ours"}}),
                               stored({{u"b"_s, "theirs"}, {u"c"_s, nullptr}})),
                 stored({{u"b"_s, "ours"}, {u"c"_s, nullptr}}));
    }
};

REGISTER_TEST(SpanDetailsTest)
#include "SpanDetailsTest.moc"
