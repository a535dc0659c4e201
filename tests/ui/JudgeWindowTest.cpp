#include "tests/support/Crowd.h"
#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"
#include "ui/widgets/FigureTable.h"
#include "ui/workspaces/adjudicate/RulingFeed.h"

using namespace spanbench;
using namespace spanbench::test;

/// Suggested rulings, settling the rest, and the audit.
class JudgeWindowTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_judge;

    QString project() const { return m_box->path(u"crowd.spanbench"_s); }

    void startRound(const QStringList& files, const QString& suffix = {})
    {
        QStringList start{u"round"_s, u"start"_s, project()};
        for (const QString& file : files) {
            const QString name = QFileInfo(file).baseName() + suffix;
            QCOMPARE(command({u"import"_s, project(), file, u"--role=annotator"_s, u"--layer"_s, name}).code, 0);
            start << u"--layer"_s << name;
        }
        QCOMPARE(command(start).code, 0);
    }

    WindowDriver& adjudicate(const QString& path)
    {
        if (m_judge)
            m_judge->window().close();
        m_judge.emplace(QStringList{path});
        m_judge->find("view.adjudicate");
        m_judge->press("Ctrl+4");
        WindowDriver::waitFor([this] { return m_judge->text("queueSums").contains(u"open"); }, "the queue");
        return *m_judge;
    }

    void letItLearn()
    {
        const auto* feed = m_judge->window().findChild<ui::RulingFeed*>();
        WindowDriver::waitFor([feed] { return feed->isIdle(); }, "the learner");
    }

    void settleTheRest(const QString& button)
    {
        m_judge->press("B");
        WindowDriver::waitFor([&] { return m_judge->text("apply") == button; }, "the preview");
        m_judge->press("Return");
        m_judge->waitForDialogs();
    }

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_judge.reset(); }

    void suggestionsLearnWhileTheDisputeInHandStays()
    {
        startRound(crowdFiles(*m_box, 30));
        WindowDriver& judge = adjudicate(project());
        QCOMPARE(judge.text("queueOrder"), u"By gain"_s);
        VERIFY_CONTAINS(judge.text("gainLeft"), u"left to gain");
        judge.fill("search", u"Mr"_s);
        TRY_SHOWS(judge, "suggestedRuling", u"“Mr Name");
        VERIFY_CONTAINS(judge.text("suggestedRuling"), u"2 of 3 marked it");
        judge.find("readings")->setFocus();
        for (int i = 0; i < 10; ++i) {
            judge.press("2");
            const QStringList shown{judge.text("itemTitle"), judge.text("suggestedRuling")};
            letItLearn();
            QCOMPARE((QStringList{judge.text("itemTitle"), judge.text("suggestedRuling")}), shown);
        }
        VERIFY_CONTAINS(judge.text("suggestedRuling"), u"“Name");
        judge.press("Return K");
        VERIFY_CONTAINS(judge.text("readings"), u"PER · C · 1 vote · stands");
        VERIFY_CONTAINS(judge.text("queueSums"), u"29 open · 11 ruled");
    }

    void hiddenSuggestionsStayHidden()
    {
        startRound(crowdFiles(*m_box, 3));
        adjudicate(project()).press("Shift+H");
        WindowDriver& judge = adjudicate(project());
        QCOMPARE(judge.text("suggestedRuling"), QString());
        judge.press("Return");
        VERIFY_CONTAINS(judge.text("hints"), u"Choose a reading by its number");
        judge.press("Shift+H");
        VERIFY_CONTAINS(judge.text("suggestedRuling"), u"Suggested");
    }

    void theRestIsSettledAuditedAndPublishedAsSuch()
    {
        startRound(crowdFiles(*m_box, 90));
        adjudicate(project()).press("Return");
        settleTheRest(u"Settle 119"_s);
        TRY_SHOWS(*m_judge, "queueSums", u"0 open · 1 ruled · 119 settled");
        m_judge->press("Ctrl+Z");
        TRY_SHOWS(*m_judge, "queueSums", u"119 open · 1 ruled · 60 unanimous");
        QCOMPARE(m_judge->rows("queue").size(), 119);
        m_judge->press("Ctrl+Shift+Z");
        TRY_SHOWS(*m_judge, "attention", u"Audit 100");
        m_judge->press("Shift+B");
        VERIFY_CONTAINS(m_judge->text("standing"), u"Settled by the learner");
        // Each of these overturns what was settled.
        for (int i = 0; i < 4; ++i)
            m_judge->press(m_judge->text("readings").endsWith(u"stands") ? "1" : "0");

        WindowDriver& judge = adjudicate(project());
        judge.press("Shift+B");
        for (int i = 0; i < 96; ++i)
            judge.press("Return");
        QCOMPARE(judge.text("audit"), u"Audit: 96 of 100 were right (95% interval: 90.2–98.4%)."_s);
        VERIFY_CONTAINS(judge.text("queueSums"), u"101 ruled · 19 settled");
        judge.press("Ctrl+G");
        TRY_SHOWS(judge, "settledNote", u"nobody has read: 19");
        VERIFY_CONTAINS(judge.text("settledNote"), u"96 of 100");
        judge.click("publish");
        TRY_SHOWS(judge, "bannerText", u"Published into");
        int learned = 0;
        for (const Json& each : judge.exportTo(m_box->path(u"gold.jsonl"_s))) {
            for (const Json& span : each["annotations"])
                learned += span["provenance"]["how"] == "learned" && span["provenance"]["audit"]["right"] == 96;
        }
        QVERIFY(learned > 0 && learned <= 19);
    }

    void editingStartsFromTheReadingInHand()
    {
        SampleRound team(*m_box);
        for (const int member : {0, 1})
            annotate(team.db(), member, 0, u"PER 0 3, PER 8 12"_s);
        annotate(team.db(), 2, 0, u"ORG 0 12"_s);
        const auto verdict = [&] { return listOf(team.review().verdict(), team.ontology()); };
        WindowDriver& judge = adjudicate(team.db().path());
        judge.press("E Esc");
        QCOMPARE(verdict(), QString());
        judge.press("E 2");
        QCOMPARE(verdict(), u"LOC 0 3, PER 8 12"_s);
        judge.press("Esc Ctrl+Z");
        QCOMPARE(verdict(), QString());
        TRY_SHOWS(judge, "suggestedRuling", u"%");
        judge.press("Right E 2");
        QCOMPARE(verdict(), u"LOC 0 12"_s);
    }

    void whiteSpaceTiesAndSingleDocumentsAreShown()
    {
        SampleRound team(*m_box);
        for (const auto& [member, spans] : {std::pair(0, u"PER 8 12"_s), {1, u"PER 8 13"_s}, {2, u"PER 4 12"_s}})
            annotate(team.db(), member, 0, spans);
        annotate(team.db(), 0, 1, u"PER 0 4"_s);
        WindowDriver& judge = adjudicate(team.db().path());
        VERIFY_CONTAINS(judge.text("readings"), u"“Tave␣” PER");
        judge.press("B");
        judge.choose("bulkRule", u"Follow the majority"_s);
        TRY_SHOWS(judge, "bulkEffect", u"1 no entity");
        QCOMPARE(judge.text("apply"), u"Rule on 0"_s);
        judge.press("Esc");
        judge.waitForDialogs();
        judge.choose("queueShown", u"Documents"_s);
        QCOMPARE(judge.rows("queue").size(), 2);
        judge.press("J");
        VERIFY_CONTAINS(judge.text("standing"), u"Two annotators must finish");
    }

    void onlyRuledDisputesCountAgainstAnnotators()
    {
        SampleRound team(*m_box);
        for (const int member : {0, 1, 2})
            annotate(team.db(), member, 0,
                     member == 0 ? u"PER 0 3, PER 8 12, ORG 16 21"_s : u"PER 0 3, PER 8 12, LOC 16 21"_s);
        adjudicate(team.db().path()).press("1");
        const ReviewBoard board = team.board();
        QCOMPARE(board.againstRulings()[0].f1().value(), 0.0);
        QCOMPARE(board.againstRulings()[1].tp, 1);
    }

    void aLaterRoundKnowsTheEarlierRulings()
    {
        const QStringList files = crowdFiles(*m_box, 12);
        startRound(files);
        WindowDriver& first = adjudicate(project());
        first.fill("search", u"Mr"_s);
        first.find("readings")->setFocus();
        for (int i = 0; i < 12; ++i)
            first.press("2");
        startRound(files, u" again"_s);
        WindowDriver& judge = adjudicate(project());
        QCOMPARE(judge.text("rounds"), u"round 2"_s);
        judge.fill("search", u"Mr"_s);
        TRY_SHOWS(judge, "suggestedRuling", u"you ruled so on this text 1 time");
        VERIFY_CONTAINS(judge.find<ui::FigureTable>("earlier")->rows().first().figures.first(), u"1 ruled before");
    }

    void goldAndTheLearnerGiveOpinions()
    {
        startRound(crowdFiles(*m_box, 30));
        std::vector<Json> expert = readLines(m_box->path(u"C.jsonl"_s));
        QCOMPARE(command({u"import"_s, project(), m_box->writeLines(u"expert.jsonl"_s, expert), u"--role=gold"_s,
                          u"--layer=expert"_s})
                     .code,
                 0);
        WindowDriver& judge = adjudicate(project());
        judge.fill("search", u"Mr"_s);
        judge.choose("opinion", u"Opinion of expert"_s);
        TRY_SHOWS(judge, "readings", u"C · 1 vote · expert agrees");
        judge.choose("opinion", u"Opinion of the learner"_s);
        TRY_SHOWS(judge, "readings", u"2 votes · the learner agrees");
    }
};

REGISTER_TEST(JudgeWindowTest)
#include "JudgeWindowTest.moc"
