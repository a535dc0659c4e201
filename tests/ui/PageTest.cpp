#include "tests/ui/WindowDriver.h"

#include <QAccessible>
#include <QAction>
#include <QScrollBar>

using namespace spanbench;
using namespace spanbench::test;

/// Many documents as one scrolling text.
class PageTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;
    QStringList m_files;

    /// In Annotate, with the keys 1 (LOC) and 2 (PER). Nothing is annotated yet.
    WindowDriver& annotate(const QStringList& texts)
    {
        std::vector<Json> lines;
        for (const QString& text : texts)
            lines.push_back({{"doc_id", u"d%1"_s.arg(lines.size())}, {"doc_text", text}, {"group", "film"}});
        m_files = {m_box->writeLines(u"gold.jsonl"_s, lines),
                   m_box->write(u"o.json"_s, R"({"labels": ["LOC", "PER"]})")};
        m_user.emplace(m_files);
        m_user->waitForDocument(u"d0"_s);
        m_user->press("Ctrl+2");
        WindowDriver::waitFor(
            [this] { return m_user->text("progress").startsWith(u"0 of") && m_user->view().document() == 0; },
            "the list");
        return *m_user;
    }

    static QStringList subtitles(int count) { return QStringList(count, u"阿芦在落星渡等了三天。"_s); }
    QPoint at(DocumentIndex document, int offset)
    {
        return m_user->view().rectOfPlace(0, {document, {offset, offset + 1}}).center();
    }
    QString saved(DocumentIndex document) { return listOf(m_user->exportTo(m_box->path(u"out.jsonl"_s)).at(document)); }

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void anyDocumentInSightIsEditedWithoutMovingItsLine()
    {
        WindowDriver& user = annotate(subtitles(100));
        QVERIFY(user.view().linesInSight().size() >= 14);
        const QPoint before = at(5, 3);
        const int plainLine = at(6, 3).y() - before.y();
        user.drag(at(5, 3), at(5, 5), Qt::ControlModifier);
        user.press("1");
        QCOMPARE(user.text("documentTitle"), u"d5"_s);
        QCOMPARE(at(5, 3), before);
        QVERIFY(at(6, 3).y() - before.y() > plainLine);

        // The pointer rests on a line below the one that loses its label.
        const QPoint below = at(8, 1);
        QTest::mouseMove(user.view().viewport(), below);
        user.press("Del");
        QCOMPARE(at(8, 1), below);

        // A drag does not leave its document.
        user.drag(at(2, 6), at(4, 1), Qt::ControlModifier);
        user.press("2");
        QCOMPARE(saved(2), u"PER 6 11"_s);
    }

    void aCharacterInSightIsThreeKeysAway()
    {
        WindowDriver& user = annotate(subtitles(30) << u"Old Osk met Tave in Cape Ildra"_s);
        user.press("G C D");
        QCOMPARE(user.text("documentTitle"), u"d2"_s);
        user.press("F 1 G C A B 2 G D Q Esc");
        QCOMPARE(saved(2), u"PER 0 2, LOC 3 6"_s);
        user.press("G D A 2");
        QCOMPARE(saved(3), u"PER 0 1"_s);
    }

    void anEdgeMovesInOneAction()
    {
        WindowDriver& user = annotate({u"Old Osk met Tave in Cape Ildra"_s, u"Tave left"_s});
        user.press("G A B 2 . C");
        QCOMPARE(saved(0), u"PER 4 16"_s);
        user.press(", D");
        QCOMPARE(saved(0), u"PER 0 16"_s);
        user.press("Ctrl+Z");
        QCOMPARE(saved(0), u"PER 4 16"_s);
    }

    void keysCrossFromOneDocumentToTheNext()
    {
        WindowDriver& user = annotate({u"Osk left"_s, u"Then rain"_s, u"Tave came"_s});
        user.press("End Right 1 Down 2 Up Up 2");
        QCOMPARE(saved(0) + u'|' + saved(1) + u'|' + saved(2), u"PER 0 3|LOC 0 4|PER 0 4"_s);
        user.press("S S Del");
        QCOMPARE(saved(2), QString());
    }

    void aSearchShowsCountsAndStepsThroughItsHits()
    {
        WindowDriver& user = annotate({u"Osk met Osk"_s, u"Then rain"_s, u"Tave saw osk"_s});
        user.press("/");
        user.type(u"osk"_s);
        TRY_SHOWS(user, "hitCount", u"3 hits");
        QCOMPARE(user.view().contentOf(2).hits, (std::vector<Range>{{9, 12}}));
        user.press("Return F3 F3 2 F3 1 F3");
        VERIFY_CONTAINS(user.text("hints"), u"no later hit");
        QCOMPARE(saved(0) + u'|' + saved(2), u"PER 8 11|LOC 9 12"_s);
        user.fill("search", u"label:loc"_s);
        QTRY_COMPARE(user.text("hitCount"), u"1 hit"_s);
        QCOMPARE(user.view().linesInSight().size(), 1U);
        user.press("Return Ctrl+Z");
        QTRY_COMPARE(user.text("hitCount"), u"0 hits"_s);
    }

    void oneKeyFinishesAllInSightAndTurnsThePage()
    {
        WindowDriver& user = annotate(subtitles(25));
        const int inSight = int(user.view().linesInSight().size());
        user.press("Shift+Space");
        QCOMPARE(user.text("progress"), u"%1 of 25 finished"_s.arg(inSight));
        QCOMPARE(user.view().linesInSight().front().document, inSight);
        QCOMPARE(user.view().document(), inSight);
        user.press("Shift+Space");
        VERIFY_CONTAINS(user.text("hints"), u"All your documents are finished");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("progress"), u"%1 of 25 finished"_s.arg(inSight));
    }

    void aLongDocumentKeepsItsPlaceAndIsNotFinishedUnread()
    {
        WindowDriver& user = annotate({u"Osk met Tave in Ildra. "_s.repeated(2000), u"Tave left"_s});
        user.press("Shift+Space Shift+Space");
        QCOMPARE(user.text("progress"), u"0 of 2 finished"_s);
        const int place = user.view().visibleRange().start;
        QVERIFY(place > 1000);
        user.press("J");
        QVERIFY(!user.view().visibleRange().isEmpty() && user.view().document() == 1);
        user.press("K");
        QCOMPARE(user.view().visibleRange().start, place);

        m_user.emplace(m_files);
        QTRY_COMPARE(m_user->text("progress"), u"0 of 2 finished"_s);
        QTRY_COMPARE(m_user->view().visibleRange().start, place);
    }

    void memoryDoesNotGrowWithScrolling()
    {
        WindowDriver& user = annotate(subtitles(5000));
        for (int page = 0; page < 60; ++page)
            user.press("PgDown");
        QVERIFY(user.view().linesInSight().front().document > 500);
        QVERIFY2(user.view().keptCount() < 120, qPrintable(QString::number(user.view().keptCount())));
        QScrollBar* bar = user.view().verticalScrollBar();
        bar->setValue(bar->maximum());
        QCOMPARE(user.view().linesInSight().back().document, 4999);
        bar->setValue(bar->maximum() / 2);
        QVERIFY(std::abs(user.view().linesInSight().front().document - 2500) < 20);
    }

    void linesHaveAReadableWidthAndTheListFolds()
    {
        WindowDriver& user = annotate({u"Osk met Tave in Ildra. "_s.repeated(40)});
        user.window().resize(2560, 1440);
        user.press("Ctrl+L");
        QVERIFY(!user.shown("assignments", QWidget::staticMetaObject));
        QVERIFY(user.view().linesInSight().front().range.length() < 110);
        user.press("/");
        QVERIFY(user.find("search")->hasFocus());
    }

    void compareKeepsItsPanesAlignedAndCanHideWhatAgrees()
    {
        const auto layer = [&](const QString& name, const QString& third) {
            return m_box->writeLines(name, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s),
                                            record(u"b"_s, u"Tave left"_s), record(u"c"_s, u"In Ildra"_s, third)});
        };
        WindowDriver& user =
            m_user.emplace(QStringList{layer(u"gold.jsonl"_s, {}), layer(u"model.jsonl"_s, u"PER 3 8, LOC 0 8"_s)});
        TRY_SHOWS(user, "exactF1", u"50.0");
        user.waitForDocument(u"c"_s);
        QTRY_COMPARE(user.view().linesInSight().size(), 3U);
        QCOMPARE(user.view().rectOfPlace(0, {1, {0, 1}}).top(), user.view().rectOfPlace(1, {1, {0, 1}}).top());
        QTest::mouseClick(user.view().viewport(), Qt::LeftButton, {}, at(0, 1));
        user.press("Del");
        QCOMPARE(user.text("exactF1"), u"0.0"_s);
        user.press("Shift+D");
        QTRY_COMPARE(user.view().linesInSight().size(), 2U);
    }

    void compareShowsFiveRealSentences()
    {
        REQUIRE_TEST_DATA();
        WindowDriver& user = m_user.emplace(
            QStringList{realData(u"vaers/gold.jsonl"_s), realData(u"vaers/gpt4-zero-shot.replies.jsonl"_s)});
        TRY_SHOWS(user, "documentCount", u"286 documents");
        user.choose("order", u"File order"_s);
        QTRY_COMPARE(user.view().document(), 0);
        user.press("Ctrl+L");
        int pages = 0;
        for (; !user.text("hints").contains(u"ends here") && pages < 286; ++pages)
            user.press("Shift+Space");
        QVERIFY2(286.0 / pages >= 5, qPrintable(QString::number(pages)));
    }

    void aScreenReaderGetsTheTextAndItsSpans()
    {
        WindowDriver& user = annotate({u"🐙 Osk left"_s, u"Tave came"_s});
        user.press("G A B 2");
        QAccessibleInterface* view = QAccessible::queryAccessibleInterface(&user.view());
        QAccessibleTextInterface* text = view->textInterface();
        int start = 0;
        int end = 0;
        text->selection(0, &start, &end);
        QCOMPARE(text->text(start, end), u"Osk"_s);
        QCOMPARE(view->text(QAccessible::Description), u"Osk: PER"_s);
        QCOMPARE(text->offsetAtPoint(text->characterRect(7).center()), 7);
        text->setSelection(0, 7, 11);
        user.press("1 J");
        QCOMPARE(text->text(0, text->characterCount()), u"Tave came"_s);
        QCOMPARE(saved(0), u"PER 2 5, LOC 6 10"_s);
    }

    void anEditInCompareReachesTheThirdPaneAndTheHits()
    {
        const auto file = [this](const QString& name, const QString& spans) {
            return m_box->writeLines(name, {record(u"d"_s, u"Osk met Tave in Ildra"_s, spans)});
        };
        WindowDriver& user = m_user.emplace(QStringList{file(u"gold.jsonl"_s, u"PER 0 3, PER 8 12, LOC 16 21"_s),
                                                        file(u"one.jsonl"_s, u"LOC 0 3, PER 8 12, LOC 16 21"_s),
                                                        file(u"two.jsonl"_s, u"PER 0 3, LOC 16 21"_s)});
        user.waitForScore(u"80.0"_s);
        user.window().findChild<QAction*>(u"view.chooseThird"_s)->trigger();
        user.press("Esc");
        user.choose("secondLayer", u"one"_s);
        user.fill("search", u"label:LOC"_s);
        const auto hits = [&] { return user.view().contentOf(0).hits; };
        const auto styleInThirdPane = [&] { return user.view().hitTest(user.at(1, 2)).mark.value().style; };
        QTRY_VERIFY((hits() == std::vector<Range>{{16, 21}}));
        QCOMPARE(styleInThirdPane(), ui::Mark::Strong);

        user.view().setFocus();
        user.press("S 1");
        QVERIFY((hits() == std::vector<Range>{{0, 3}, {16, 21}}));
        QCOMPARE(styleInThirdPane(), ui::Mark::Quiet);
        QCOMPARE(user.rows("differences").size(), 2);
        user.press("Ctrl+Z");
        QVERIFY((hits() == std::vector<Range>{{16, 21}}));
        QCOMPARE(styleInThirdPane(), ui::Mark::Strong);
        QCOMPARE(user.rows("differences").size(), 1);
    }
};

REGISTER_TEST(PageTest)
#include "PageTest.moc"
