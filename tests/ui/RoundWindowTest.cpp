#include "core/store/Annotations.h"
#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"

#include <QDir>
#include <QFileInfo>
#include <QTableView>
#include <QTableWidget>

using namespace spanbench;
using namespace spanbench::test;

class RoundWindowTest : public QObject {
    Q_OBJECT

    static void confirmTicks(WindowDriver& user, const QString& button)
    {
        WindowDriver::waitFor([&] { return user.text("apply") == button; }, "the preview");
        user.press("Return");
        user.waitForDialogs();
    }

    static void mergeIn(WindowDriver& user, const QString& packet, const QString& report)
    {
        user.press("Ctrl+M");
        user.chooseFile(packet);
        WindowDriver::waitFor([&] { return user.text("bannerText").contains(report); }, "the merge");
    }

    static QStringList packetsFrom(WindowDriver& judge, const QString& folder)
    {
        QDir().mkpath(folder);
        judge.press("Ctrl+Shift+P");
        judge.chooseFile(folder);
        WindowDriver::waitFor([&] { return judge.text("bannerText").contains(folder); }, "the packets");
        QStringList paths;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
            paths << file.filePath();
        return paths;
    }

private slots:
    void playsAWholeRoundByKeyboard()
    {
        const Sandbox box;
        const QString texts = box.writeLines(
            u"texts.jsonl"_s, {{{"doc_id", "one"}, {"doc_text", "Osk sailed to Ildra Bay"}, {"group", "g"}},
                               {{"doc_id", "two"}, {"doc_text", "Tave met Osk"}, {"group", "g"}},
                               {{"doc_id", "three"}, {"doc_text", "Tave and Osk slept"}}});
        WindowDriver judge(
            {texts,
             box.write(u"o.json"_s,
                       R"({"labels": [{"name": "PER", "definition": "A person"}, "LOC"], "structure": "flat"})")});
        TRY_SHOWS(judge, "documentCount", u"3 documents");
        judge.press("Ctrl+N");
        TRY_SHOWS(judge, "roundSummary", u"Each gets 3");
        judge.press("Return");
        QTRY_COMPARE(judge.rows("members").value(0), u"annotator A|0 of 3|–|–|–|–|"_s);
        const QStringList packets = packetsFrom(judge, box.path(u"out"_s));
        QCOMPARE(packets.size(), 3);

        const std::array onBay{"End Shift+Left 2 Space", "End Shift+Left 2 Space", "End Left 2 Space"};
        const std::array onTave{"Home 1 Space Home 1 Space", "Space Space", "Space Space"};
        for (int person = 0; person < 3; ++person) {
            WindowDriver annotator({packets[person]});
            annotator.waitForDocument(u"one"_s);
            QCOMPARE(annotator.view().contentOf(annotator.view().neighbour(0, 1)).document.text.string(),
                     u"Tave met Osk"_s);
            QVERIFY(!annotator.window().findChild<QWidget*>(u"view.compare"_s));
            QVERIFY(!annotator.view().testAttribute(Qt::WA_InputMethodEnabled) && annotator.view().hasFocus());
            annotator.press("Home 1 Shift+A");
            TRY_SHOWS(annotator, "takeOffer", u"Label 2 as PER");
            annotator.press("Shift+A");
            annotator.waitForDialogs();
            if (person == 2) {
                annotator.press("End Q");
                annotator.type(u"Is <b>Bay</b> part of it?"_s);
                annotator.press("Return");
            }
            annotator.press(onBay.at(person));
            annotator.press(onTave.at(person));
            QCOMPARE(annotator.text("progress"), u"3 of 3 finished"_s);
        }
        for (const int person : {2, 0, 1})
            mergeIn(judge, packets[person], u"%1: 3 documents updated"_s.arg(QChar(u'A' + person)));
        mergeIn(judge, packets[0], u"nothing new"_s);

        judge.press("Alt+1");
        TRY_SHOWS(judge, "queueSums", u"3 open · 0 ruled · 3 unanimous");
        judge.choose("queueOrder", u"By repeats"_s);
        QCOMPARE(judge.text("readings"),
                 u"1 · “Tave” PER · annotator A · 1 vote\n0 · no entity · annotator B, annotator C · 2 votes"_s);
        judge.press("Shift+1");
        confirmTicks(judge, u"Rule on 2"_s);
        TRY_SHOWS(judge, "readings", u"1 · “Ildra Bay” LOC · annotator A, annotator B");
        VERIFY_CONTAINS(judge.text("comments"), u"Is &lt;b&gt;Bay");
        judge.press("D");
        judge.type(u"The whole name counts."_s);
        judge.press("Return 1 W");
        judge.type(u"Take the full name."_s);
        judge.press("Tab Space Return");
        TRY_SHOWS(judge, "queueSums", u"0 open · 3 ruled");
        judge.press("Ctrl+Shift+A");
        judge.answer(u"Share"_s);
        TRY_SHOWS(judge, "bannerText", u"3 documents are shared");
        {
            const QStringList later = packetsFrom(judge, box.path(u"again"_s));
            WindowDriver annotator({packets[2]});
            annotator.waitForDocument(u"three"_s);
            annotator.press("K K");
            mergeIn(annotator, later[2], u"1 new comment"_s);
            VERIFY_CONTAINS(annotator.text("comments"), u"The whole name counts.");
            VERIFY_CONTAINS(annotator.text("guide"), u"Take the full name.");
            QCOMPARE(annotator.text("documentState"), u"ruled on"_s);
            annotator.press("Home Del");
            VERIFY_CONTAINS(annotator.text("hints"), u"stay as they were");
            annotator.press("Q");
            annotator.type(u"Agreed."_s);
            annotator.press("Return Ctrl+Shift+H");
            annotator.chooseFile(box.path(u"back.spanbench"_s));
            TRY_SHOWS(annotator, "bannerText", u"to the judge");
        }
        mergeIn(judge, box.path(u"back.spanbench"_s), u"1 new comment"_s);

        judge.press("Ctrl+G");
        TRY_SHOWS(judge, "publishSummary", u"6 spans in 3 documents");
        judge.find("publish");
        judge.press("Return");
        TRY_SHOWS(judge, "bannerText", u"Published into “gold”");
        const auto gold = judge.exportTo(box.path(u"gold.jsonl"_s));
        QCOMPARE(listOf(gold.at(0)), u"PER 0 3, LOC 14 23"_s);
        QCOMPARE(listOf(gold.at(1)), u"PER 0 4, PER 9 12"_s);
        QCOMPARE(listOf(gold.at(2)), u"PER 0 4, PER 9 12"_s);
        QVERIFY(gold[0].at("annotations").at(1).at("provenance").at("reason") == "Take the full name.");
        judge.press("Ctrl+R");
        judge.choose("configuration", u"Definitions"_s);
        TRY_SHOWS(judge, "preview", u"Take the full name.");
    }

    void theJudgeEditsUndoesAndFollowsFigures()
    {
        const Sandbox box;
        SampleRound team(box);
        annotate(team.db(), 0, 0, u"PER 0 3, PER 8 12, LOC 16 21"_s);
        annotate(team.db(), 1, 0, u"PER 0 3, PER 8 12, ORG 16 21"_s);
        annotate(team.db(), 2, 0, u"PER 0 3, LOC 16 21"_s);
        const auto verdict = [&] { return listOf(team.review().verdict(), team.ontology()); };
        WindowDriver judge({team.db().path()});
        judge.find("view.adjudicate");
        judge.press("Ctrl+4");
        TRY_SHOWS(judge, "queueSums", u"2 open");
        judge.choose("queueOrder", u"By document"_s);
        TRY_SHOWS(judge, "readings", u"“Tave” PER");
        QVERIFY(!judge.find("readings")->testAttribute(Qt::WA_InputMethodEnabled));
        judge.press("H");
        QVERIFY(judge.text("readings").startsWith(u"1 · “Tave” PER · 2 votes"));
        judge.press("0 E Shift+Right 2 Esc");
        QCOMPARE(verdict(), u"PER 0 3, LOC 16 25"_s);
        VERIFY_CONTAINS(judge.text("readings"), u"E · “Ildra Bay” LOC · your own · stands");
        judge.press("Ctrl+Z Ctrl+Z");
        VERIFY_CONTAINS(judge.text("readings"), u"“Tave” PER");
        judge.press("B");
        judge.choose("bulkRule", u"Follow the majority"_s);
        TRY_SHOWS(judge, "bulkEffect", u"2 get spans");
        QCOMPARE(verdict(), u"PER 0 3"_s);
        confirmTicks(judge, u"Rule on 2"_s);
        QCOMPARE(verdict(), u"PER 0 3, PER 8 12, LOC 16 21"_s);
        judge.choose("queueShown", u"Unanimous"_s);
        VERIFY_CONTAINS(judge.text("readings"), u"“Osk” PER");
        judge.press("0");
        QCOMPARE(verdict(), u"PER 8 12, LOC 16 21"_s);

        judge.press("Alt+2");
        QCOMPARE(judge.text("pairwiseF1"), u"62.5"_s);
        auto* pairs = judge.find<QTableView>("pairs");
        QTest::mouseClick(pairs->viewport(), Qt::LeftButton, {},
                          pairs->visualRect(pairs->model()->index(0, 1)).center());
        QCOMPARE(judge.rows("queue"), QStringList{u"label · 2 to 1"_s});
    }

    void labelsAreMergedAndBroughtBack()
    {
        const Sandbox box;
        WindowDriver user(
            {box.writeLines(u"gold.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"ORG 0 3, PER 8 12"_s)}),
             box.writeLines(u"model.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s)})});
        TRY_SHOWS(user, "exactF1", u"50.0");
        user.press("Ctrl+1");
        user.find<QTableWidget>("labels")->setCurrentCell(0, 0);
        user.click("retireLabel");
        user.click("retire");
        user.press("Ctrl+3");
        TRY_SHOWS(user, "exactF1", u"100.0");
        user.press("Ctrl+Z Ctrl+3");
        TRY_SHOWS(user, "exactF1", u"50.0");
    }

    void divergedVersionsAreShownForAChoice()
    {
        const Sandbox box;
        SampleRound team(box);
        const QStringList twins{team.packets().first(), team.packets().first()};
        annotate(twins[0], 0, u"PER 0 3"_s);
        annotate(twins[1], 0, u"LOC 16 21"_s, State::Draft);
        WindowDriver judge({team.db().path()});
        judge.find("view.adjudicate");
        judge.drop(twins);
        judge.answer(u"Merge"_s);
        TRY_SHOWS(judge, "bannerText", u"1 document in two versions");
        judge.click("bannerRemedy");
        TRY_SHOWS(judge, "versionsTitle", u"1 of 1");
        judge.press("2");
        QTRY_COMPARE(listOf(store::annotation(team.db(), team.round().members[0].layer, 0).spans, team.ontology()),
                     u"LOC 16 21"_s);
    }
};

REGISTER_TEST(RoundWindowTest)
#include "RoundWindowTest.moc"
