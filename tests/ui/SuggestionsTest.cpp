#include "tests/ui/WindowDriver.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

using namespace spanbench;
using namespace spanbench::test;

/// Suggestions on Annotate's page.
class SuggestionsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;
    QStringList m_files;

    static Json span(int start, int end, const char* label)
    {
        return {{"start_idx", start}, {"end_idx", end}, {"label", label}};
    }

    /// With the keys 1 (LOC) and 2 (PER). Nothing is annotated yet. A model gave `predicted` in each document.
    WindowDriver& annotate(const QStringList& texts, const Json& predicted = {}, const char* structure = "flat")
    {
        std::vector<Json> lines;
        for (const QString& text : texts)
            lines.push_back({{"doc_id", u"d%1"_s.arg(lines.size())}, {"doc_text", text}});
        m_files = {m_box->writeLines(u"gold.jsonl"_s, lines),
                   m_box->write(u"o.json"_s, dumpJson({{"labels", {"LOC", "PER"}}, {"structure", structure}}).c_str())};
        for (Json& line : lines)
            line["annotations"] = predicted;
        if (!predicted.is_null())
            m_files << m_box->writeLines(u"model.jsonl"_s, lines);
        return open();
    }

    WindowDriver& open()
    {
        m_user.emplace(m_files);
        WindowDriver::waitFor([this] { return !m_user->text("documentTitle").isEmpty(); }, "a document");
        m_user->press("Ctrl+2");
        WindowDriver::waitFor([this] { return !m_user->text("progress").isEmpty() && m_user->view().document() >= 0; },
                              "the list");
        return *m_user;
    }

    WindowDriver& reviewModel()
    {
        WindowDriver& user =
            annotate(QStringList(4, u"Old Osk met Tave in Cape Ildra"_s),
                     {span(4, 7, "PER"), span(8, 11, "LOC"), span(12, 16, "LOC"), span(25, 30, "LOC")});
        user.choose("suggestionSource", u"“model” as it is"_s);
        settle();
        return user;
    }

    void settle()
    {
        const auto* feed = m_user->window().findChild<ui::SuggestionFeed*>();
        WindowDriver::waitFor([feed] { return feed->isIdle(); }, "the suggestions");
    }

    QString suggested(DocumentIndex document)
    {
        settle();
        QStringList all;
        for (const Span& each : m_user->view().contentOf(document).suggestions)
            all << u"%1 %2 %3"_s.arg(m_user->view().ontology().label(each.label).name).arg(each.start).arg(each.end);
        return all.join(u", "_s);
    }

    Json record(DocumentIndex document) { return m_user->exportTo(m_box->path(u"out.jsonl"_s)).at(document); }
    QString saved(DocumentIndex document) { return listOf(record(document)); }

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void eachMendIsOneEditAndSpaceAcceptsTheRest()
    {
        WindowDriver& user = reviewModel();
        QCOMPARE(suggested(0), u"PER 4 7, LOC 8 11, LOC 12 16, LOC 25 30"_s);
        user.press("Tab Tab");
        VERIFY_CONTAINS(user.text("suggestion"), u"met · LOC");
        VERIFY_CONTAINS(user.text("suggestionReason"), u"“model”");
        user.press("Del Tab 2 Tab , B");
        QCOMPARE(suggested(0), u"PER 4 7"_s);
        QCOMPARE(saved(0), u"PER 12 16, LOC 20 30"_s);
        user.press("Space");
        QCOMPARE(user.text("documentTitle"), u"d1"_s);
        QCOMPARE(saved(0), u"PER 4 7, PER 12 16, LOC 20 30"_s);
        QCOMPARE(user.text("actionsSaved"), u"50%"_s); // 3 actions in place of 6
        const Json finished = record(0);
        for (const Json& accepted : finished["annotations"])
            QVERIFY(accepted["suggested_by"]["layers"] == Json({"model"}));

        user.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(user.text("actionsSaved"), u"–"_s);
        QCOMPARE(suggested(0), u"PER 4 7, LOC 12 16, LOC 25 30"_s);
        user.press("Ctrl+Z");
        QCOMPARE(suggested(0), suggested(1));
    }

    void aRejectedOneStaysAwayAfterARestart()
    {
        reviewModel().press("Tab Del Tab A Del");
        QCOMPARE(suggested(0), u"LOC 12 16, LOC 25 30"_s);
        m_user->window().close();
        m_user.reset();
        WindowDriver& user = open();
        QCOMPARE(suggested(0), u"LOC 12 16, LOC 25 30"_s);
        user.press("F");
        QCOMPARE(saved(0), QString());
    }

    void theMouseRejectsOrMovesAnEdgeAtOnce()
    {
        WindowDriver& user = reviewModel();
        ui::SpanView& view = user.view();
        QTest::mouseClick(view.viewport(), Qt::MiddleButton, {}, view.rectOfPlace(0, {1, {9, 10}}).center());
        QCOMPARE(suggested(1), u"PER 4 7, LOC 12 16, LOC 25 30"_s);
        user.drag(view.gripOf({4, 7}, true).center() + QPoint(2, 0), user.at(1));
        user.press("Shift+Space");
        QCOMPARE(saved(1), u"PER 0 7, LOC 12 16, LOC 25 30"_s);
        QCOMPARE(saved(3), u"PER 4 7, LOC 8 11, LOC 12 16, LOC 25 30"_s);
    }

    void theLearnerFollowsWhatIsFinishedAndUndone()
    {
        WindowDriver& user = annotate({u"阿芦在落星渡等了三天。"_s, u"船没有来。"_s, u"夜里阿芦走了。"_s});
        user.press("G A A B 2");
        QCOMPARE(suggested(2), QString());
        user.press("Space");
        // From one example it may also guess at the start of a sentence.
        VERIFY_CONTAINS(suggested(2), u"PER 2 4");
        user.press("Ctrl+Z");
        QCOMPARE(suggested(2), QString());
        user.press("Space K S 1");
        VERIFY_CONTAINS(suggested(2), u"LOC 2 4");
        QVERIFY(!suggested(2).contains(u"PER"));
        user.choose("suggestionSource", u"Off"_s);
        QCOMPARE(suggested(2), QString());
    }

    void itLearnsFromTheSentencesAboveTheSelection()
    {
        WindowDriver& user = annotate({u"Osk went home.\nIt was late.\nThen Osk went out."_s});
        settle();
        user.press("G A A 2");
        QCOMPARE(suggested(0), QString());
        user.press("Down");
        VERIFY_CONTAINS(suggested(0), u"PER 33 36");
    }

    void aWholeDocumentsLabelIsRejectedByItsKey()
    {
        WindowDriver& user = annotate({u"Rain again"_s}, {span(0, 10, "LOC"), span(0, 10, "PER")}, "whole-document");
        user.choose("suggestionSource", u"“model” as it is"_s);
        QCOMPARE(suggested(0), u"LOC 0 10, PER 0 10"_s);
        user.press("1 Space");
        QCOMPARE(saved(0), u"PER 0 10"_s);
    }

    void spaceDoesNotFinishWhatLiesFarBelow()
    {
        WindowDriver& user =
            annotate({u"Osk went home.\n"_s.repeated(2000)}, {span(0, 3, "PER"), span(29985, 29988, "PER")});
        user.choose("suggestionSource", u"“model” as it is"_s);
        QCOMPARE(suggested(0), u"PER 0 3"_s);
        user.press("Space");
        VERIFY_CONTAINS(user.text("hints"), u"much is left below");
        user.press("End");
        QCOMPARE(suggested(0), u"PER 0 3, PER 29985 29988"_s);
        user.press("Space");
        QCOMPARE(saved(0), u"PER 0 3, PER 29985 29988"_s);
    }
};

REGISTER_TEST(SuggestionsTest)
#include "SuggestionsTest.moc"
