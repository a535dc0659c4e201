#include "tests/ui/WindowDriver.h"

#include <QScrollBar>

using namespace spanbench;
using namespace spanbench::test;

class SpanEditingTest : public QObject {
    Q_OBJECT

    /// One document, whose labels have the keys 1 (LOC) and 2 (PER).
    WindowDriver& open(const QString& text, const QString& gold = {}, const QString& predicted = {},
                       const char* structure = "nested", Json labels = {"LOC", "PER"})
    {
        const Json ontology = {{"structure", structure}, {"labels", std::move(labels)}};
        m_user.emplace(QStringList{m_box->writeLines(u"gold.jsonl"_s, {record(u"d"_s, text, gold)}),
                                   m_box->writeLines(u"model.jsonl"_s, {record(u"d"_s, text, predicted)}),
                                   m_box->writeLines(u"ontology.json"_s, {ontology})});
        WindowDriver::waitFor([&] { return !m_user->text("documentScore").isEmpty(); }, "the score");
        return *m_user;
    }

    QString gold() { return listOf(m_user->exportTo(m_box->path(u"out.jsonl"_s)).at(0)); }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void correctsByKeyboardAlone()
    {
        WindowDriver& user = open(u"Old Osk met Tave in Cape Ildra"_s, u"PER 4 7"_s, u"PER 0 7, LOC 20 30"_s);
        QVERIFY(!user.view().testAttribute(Qt::WA_InputMethodEnabled));
        user.press("End Shift+Left 1");
        QCOMPARE(user.text("exactF1"), u"50.0"_s);
        user.press("Home S [");
        QCOMPARE(user.text("exactF1"), u"100.0"_s);
        VERIFY_CONTAINS(user.text("asImported"), u"exact 0.0");
        user.press("Shift+Right Ctrl+Shift+Left Ctrl+] 1");
        QCOMPARE(gold(), u"LOC 1 10, LOC 20 30"_s);
        user.press("Del End Left Left Left L");
        user.type(u"pe"_s);
        user.press("Return");
        QCOMPARE(gold(), u"PER 12 16, LOC 20 30"_s);
        user.press("Esc Esc N A N A");
        QCOMPARE(gold(), u"PER 0 7, LOC 20 30"_s);
        user.press("N");
        VERIFY_CONTAINS(user.text("hints"), u"no later difference");
        user.press("Ctrl+Shift+R");
        QCOMPARE(gold(), u"PER 4 7"_s);
        QCOMPARE(user.text("asImported"), QString());
    }

    void correctsByMouse()
    {
        WindowDriver& user = open(u"🐙🐙 Old Osk\r\nleft Cape  Ildra\u00a0Bay"_s, {}, u"PER 7 10"_s);
        user.drag(user.at(19), user.at(30));
        user.press("1");
        QCOMPARE(gold(), u"LOC 17 32"_s);
        user.drag(user.view().gripOf({17, 32}, false).center(), user.at(25));
        QCOMPARE(gold(), u"LOC 17 28"_s);
        user.drag(user.view().gripOf({17, 28}, true).center(), user.at(14), Qt::ControlModifier);
        QCOMPARE(gold(), u"LOC 14 28"_s);
        QTest::mouseDClick(user.view().viewport(), Qt::LeftButton, {}, user.at(8, 1));
        QCOMPARE(user.text("exactF1"), u"66.7"_s);
        user.drag(user.at(20), user.at(20));
        user.press("Del");
        QCOMPARE(gold(), u"PER 7 10"_s);
    }

    void marksChineseByWordOrCharacter()
    {
        WindowDriver& user = open(u"𠀋田今天去了落霞岭"_s);
        user.drag(user.at(6), user.at(8), Qt::ControlModifier);
        user.press("1");
        user.drag(user.at(2), user.at(2));
        user.press("2");
        QCOMPARE(gold(), u"PER 2 4, LOC 6 9"_s);
    }

    void marksRightToLeftTextInLogicalOrder()
    {
        WindowDriver& user = open(u"ראה דוד את Ildra בשנת 1900 שוב"_s);
        const QList<QPoint> before{user.at(0), user.at(5), user.at(13), user.at(23)};
        QVERIFY(before[0].x() > before[1].x() && before[1].x() > before[2].x() && user.at(11).x() < user.at(15).x());
        user.drag(user.at(4), user.at(6));
        user.press("2 Left Left 1");
        QCOMPARE(gold(), u"PER 4 7, LOC 11 16"_s);
        QCOMPARE(QList({user.at(0), user.at(5), user.at(13), user.at(23)}), before);
    }

    void aSpanOnLineBreaksCanBeSeenAndTrimmed()
    {
        WindowDriver& user = open(u"Ildra\n\n\nthen (Osk) left"_s, u"LOC 6 12"_s);
        QVERIFY(user.view().hitTest(user.at(6)).mark);
        user.press("S T");
        QCOMPARE(gold(), u"LOC 8 12"_s);
    }

    void underAFlatOntologyANewSpanReplacesThoseThatItCovers()
    {
        WindowDriver& user = open(u"Old Osk left Ildra"_s, u"PER 4 7, LOC 13 18"_s, {}, "flat");
        user.press("Home Shift+Right 1");
        QCOMPARE(gold(), u"LOC 0 7, LOC 13 18"_s);
        user.press("Shift+Right Shift+Right");
        VERIFY_CONTAINS(user.text("hints"), u"would overlap “Ildra” (LOC), and this ontology is flat");
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(gold(), u"PER 4 7, LOC 13 18"_s);
    }

    void neighbouringNamesStayApart()
    {
        WindowDriver& user = open(u"他住在落霞岭听霜殿里"_s);
        user.drag(user.at(3), user.at(5), Qt::ControlModifier);
        user.press("1");
        const QRect next = user.view().rectOf(0, {6, 7});
        user.drag({next.left() + 1, next.center().y()}, user.at(8), Qt::ControlModifier);
        user.press("1");
        QCOMPARE(gold(), u"LOC 3 6, LOC 6 9"_s);
    }

    void wholeDocumentLabelsToggle()
    {
        WindowDriver& user = open(u"So good!"_s, u"LOC 0 8"_s, u"PER 0 8"_s, "whole-document");
        user.press("2");
        QCOMPARE(user.text("exactF1"), u"66.7"_s);
        user.press("1");
        QCOMPARE(gold(), u"PER 0 8"_s);
    }

    void findsOneOf139LabelsByTyping()
    {
        Json labels = {"DebtInstrumentFaceAmount"};
        while (labels.size() < 138)
            labels.push_back("DebtKind" + std::to_string(labels.size()));
        labels.push_back("LineOfCreditMaximumCapacity");
        WindowDriver& user = open(u"It owes 40 or 50"_s, {}, {}, "nested", labels);
        user.press("End L");
        QCOMPARE(user.rows("labelList").size(), 139);
        user.type(u"cred max"_s);
        user.press("Return Left Left Return");
        user.type(u"difa"_s);
        user.press("Return");
        QCOMPARE(gold(), u"DebtInstrumentFaceAmount 8 10, LineOfCreditMaximumCapacity 14 16"_s);
    }

    void annotatesADatasetThatHasNoLabelsYet()
    {
        WindowDriver& user = m_user.emplace(QStringList{m_box->write(u"bare.jsonl"_s, R"({"doc_text": "Osk left"})")});
        user.waitForDocument(u"#1"_s);
        user.press("Right L");
        user.type(u"Sailor"_s);
        user.press("Return");
        VERIFY_CONTAINS(user.text("referenceState"), u"draft");
        user.press("F");
        const Json out = user.exportTo(m_box->path(u"out.jsonl"_s)).at(0);
        QVERIFY(listOf(out) == u"Sailor 0 3" && !out.contains("status"));
    }

    void panesKeepEachWordAtOneHeight()
    {
        WindowDriver& user =
            open(u"Old Osk met Tave in Ildra. "_s.repeated(80), u"PER 0 16, PER 0 7, LOC 4 7, PER 4 11"_s);
        QCOMPARE(user.at(100).y(), user.at(100, 1).y());
        QCOMPARE(user.view().hitTest(user.at(5)).mark->range, (Range{4, 7}));
        user.press("End");
        QVERIFY(user.view().rectOf(0, {0, 3}).isEmpty() && !user.view().rectOf(1, {2150, 2155}).isEmpty());
        QCOMPARE(user.at(2150).y(), user.at(2150, 1).y());
    }

    void aLongDocumentIsLaidOutOnlyWhereItIsSeen()
    {
        QStringList spans;
        for (int i = 0; i < 60'000; ++i)
            spans << u"PER %1 %2, LOC %3 %4"_s.arg(i * 18).arg(i * 18 + 5).arg(i * 18 + 11).arg(i * 18 + 16);
        WindowDriver& user = open(u"Tavel left Ildra. "_s.repeated(60'000), spans.join(u", "_s), spans.join(u", "_s));
        user.press("End Left 2");
        QCOMPARE(user.rows("differences"), QStringList{u"Wrong label|Ildra · PER|Ildra · LOC"_s});
        QVERIFY(!user.view().rectOf(0, {1'079'993, 1'079'998}).isEmpty());
        QScrollBar* bar = user.view().verticalScrollBar();
        bar->setValue(bar->maximum() / 2);
        QVERIFY(std::abs(user.view().visibleRange().start - 540'000) < 50'000);
        QVERIFY2(user.view().layoutCount() < 20, qPrintable(QString::number(user.view().layoutCount())));
    }
};

REGISTER_TEST(SpanEditingTest)
#include "SpanEditingTest.moc"
