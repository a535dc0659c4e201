#include "tests/support/ScriptedServer.h"
#include "tests/ui/WindowDriver.h"
#include "ui/shared/DocumentPair.h"
#include <QLabel>
#include <QMessageBox>

using namespace spanbench;
using namespace spanbench::test;

class ReviewWindowTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_texts;
    QString m_labels;

    /// It finds "Osk" everywhere but in the document of day 5.
    static ScriptedServer::Response tagging(const ScriptedServer::Request& request)
    {
        return ScriptedServer::stream(
            request.text.endsWith(u'5') ? request.text : QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
    }

    static void run(WindowDriver& user, const ScriptedServer& server, const QString& configuration)
    {
        user.setUpRun(server.baseUrl(), configuration);
        TRY_SHOWS(user, "preview", u"Old Osk");
        user.click("start");
        user.waitForDialogs();
    }

    static void takeTheRest(WindowDriver& user, const QString& question)
    {
        user.press("Ctrl+Shift+B");
        VERIFY_CONTAINS(user.find<QMessageBox>()->text(), question);
        user.answer(u"Take them"_s);
    }

private slots:
    void init()
    {
        std::vector<Json> records(8);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = {{"doc_id", u"d%1"_s.arg(i)}, {"doc_text", u"Old Osk sailed on day %1"_s.arg(i)}};
        m_texts = m_box.emplace().writeLines(u"texts.jsonl"_s, records);
        m_labels = m_box->write(u"labels.json"_s, R"({"labels": [{"name": "PER", "definition": "A person"}]})");
    }

    void reviewsARunTakesTheRestAndComesBack()
    {
        const ScriptedServer server(tagging);
        QStringList shuffled;
        {
            WindowDriver user({m_texts, m_labels});
            user.waitForDocument(u"d0"_s);
            run(user, server, u"Zero-shot"_s);
            TRY_SHOWS(user, "bannerText", u"the next step is to review it");
            user.click("bannerRemedy");
            TRY_SHOWS(user, "progress", u"0 of 8 reviewed");

            user.press("O Down Return");
            user.waitForDocument(u"d5"_s);
            QCOMPARE(user.rows("assignments").first(), u"d5"_s);
            QCOMPARE(user.text("reviewF1"), QString());
            user.choose("reviewOrder", u"Random"_s);
            TRY_SHOWS(user, "reviewSample", u"from the top");
            QTRY_VERIFY(user.rows("assignments").mid(0, 3) != (QStringList{u"d5"_s, u"d0"_s, u"d1"_s}));
            shuffled = user.rows("assignments");
            user.waitForDocument(shuffled[0]);

            takeTheRest(user, u"in 8 documents from “main v1”"_s);
            TRY_SHOWS(user, "progressNote", u"8 taken unreviewed");
            user.waitForDialogs();
            QCOMPARE(user.text("progress"), u"0 of 8 reviewed"_s);
            QCOMPARE(user.text("documentState"), u"unreviewed"_s);
            user.press("Ctrl+Z");
            QTRY_COMPARE(user.text("progressNote"), QString());
            QCOMPARE(user.text("documentTitle"), shuffled[0]);
            user.press("Ctrl+Shift+Z Space Space Space");
            TRY_SHOWS(user, "reviewSample", u"On 3 documents");
            VERIFY_CONTAINS(user.text("reviewSample"), u"100% of your spans there came from this model");
            QCOMPARE(user.text("reviewF1"), u"Exact F1 100.0 (100.0–100.0)"_s);
            QCOMPARE(user.view().neighbour(user.view().document(), 1), shuffled[4].mid(1).toInt());

            // What is finished out of turn, or under a search, is no part of the sample.
            user.press("J Space");
            TRY_SHOWS(user, "progress", u"4 of 8 reviewed");
            user.fill("search", u"day"_s);
            TRY_SHOWS(user, "reviewSample", u"no fair sample");
            QCOMPARE(user.text("reviewF1"), QString());
            user.press("Esc");
            TRY_SHOWS(user, "reviewSample", u"On 3 documents");
        }
        WindowDriver user({m_texts});
        TRY_SHOWS(user, "reviewSample", u"On 3 documents");
        QTRY_COMPARE(user.rows("assignments"), shuffled);
        QCOMPARE(user.text("documentTitle"), shuffled[5]);
        const std::vector<Json> lines = user.exportTo(m_box->path(u"out.jsonl"_s));
        QCOMPARE(std::ranges::count_if(lines, [](const Json& line) { return member(line, "status") == "unreviewed"; }),
                 4);

        // Another run of the same model is flattered as much.
        run(user, server, u"Definitions"_s);
        TRY_SHOWS(user, "predictionLayer", u"main v2");
        TRY_SHOWS(user, "sameModel", u"100.0% of the reference's spans");
        user.press("Ctrl+5 Alt+2");
        TRY_SHOWS(user, "runDetails", u"came from this same model");
        VERIFY_CONTAINS(user.rows("runs").first(), u"(100.0–100.0) *");
        user.press("Ctrl+Alt+R");
        TRY_SHOWS(user, "reviewedRun", u"main v2");
        TRY_SHOWS(user, "progress", u"4 of 8 reviewed");
    }

    void compareCallsNothingAnErrorUntilTheReferenceHasFinished()
    {
        WindowDriver user({m_texts, m_labels});
        user.waitForDocument(u"d0"_s);
        user.drop({m_box->writeLines(u"tagger.jsonl"_s,
                                     {record(u"d0"_s, u"Old Osk sailed on day 0"_s, u"PER 4 7, PER 18 21"_s)})});
        user.answer(u"Predictions"_s);
        TRY_SHOWS(user, "scoreAdvice", u"has yet to finish 1 document");
        TRY_SHOWS(user, "documentNotice", u"nothing in it is an error");
        QVERIFY(!user.shown("errorKinds", QWidget::staticMetaObject));
        QCOMPARE(user.rows("differences").first(), u"Prediction only|–|Osk · PER"_s);

        user.press("N A");
        TRY_SHOWS(user, "referenceState", u"draft");
        QCOMPARE(user.rows("differences").size(), 1);
        user.press("F");
        TRY_SHOWS(user, "sameModel", u"(1 of 1)");
        VERIFY_CONTAINS(user.rows("differences").first(), u"Spurious");
        QCOMPARE(user.text("scoreAdvice"), QString());
        user.press("F");
        user.click("run.review");
        TRY_SHOWS(user, "reviewedRun", u"tagger");
        user.press("Shift+O End Return");
        QTRY_COMPARE(user.rows("assignments"), QStringList{u"d0"_s});
    }

    void anUnfinishedReferenceGivesNoBadges()
    {
        for (const State state : {State::Untouched, State::Draft, State::Unreviewed, State::Finished}) {
            ui::DocumentPair pair{
                {0, {}, Text(u"Osk met Tave"_s)}, {state, {{0, 3, 0}}}, {State::Finished, {{8, 12, 0}}}};
            pair.compare({});
            const std::vector<ui::Mark> marks = pair.marks()[1];
            QCOMPARE(std::ranges::count_if(
                         marks, [](const ui::Mark& mark) { return mark.badge || mark.style != ui::Mark::Quiet; }),
                     state == State::Finished ? 2 : 0);
        }
    }

    void theJudgeAllowsSuggestionsAndTheFiguresSaySo()
    {
        WindowDriver judge({m_texts, m_labels});
        judge.waitForDocument(u"d0"_s);
        judge.press("Ctrl+N");
        judge.click("allowSuggestions");
        TRY_SHOWS(judge, "roundSummary", u"Suggestions inflate agreement");
        judge.click("createRound");
        const auto says = [&](const char* words) {
            return std::ranges::any_of(judge.window().findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(QLatin1StringView(words));
            });
        };
        QTRY_VERIFY(says("Suggestions allowed"));
        judge.press("Alt+2");
        QTRY_VERIFY(says("were allowed suggestions"));
    }
};

REGISTER_TEST(ReviewWindowTest)
#include "ReviewWindowTest.moc"
