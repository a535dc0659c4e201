#include "core/review/Values.h"
#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"

using namespace spanbench;
using namespace spanbench::test;

/// Notes and attributes in the window.
class DetailsWindowTest : public QObject {
    Q_OBJECT

    /// In Compare, with one span. The labels have the keys 1 (LOC) and 2 (PER).
    WindowDriver& open(const char* attributes)
    {
        const Json line = record(u"d"_s, u"Osk met Tave"_s, u"PER 0 3"_s);
        const Json ontology = {{"labels", {"LOC", "PER"}}, {"attributes", parseJson(attributes)}};
        m_user.emplace(
            QStringList{m_box->writeLines(u"gold.jsonl"_s, {line}),
                        m_box->writeLines(u"model.jsonl"_s, {record(u"d"_s, u"Osk met Tave"_s, u"PER 0 3"_s)}),
                        m_box->writeLines(u"ontology.json"_s, {ontology})});
        m_user->waitForScore(u"100.0"_s);
        return *m_user;
    }

    /// As "LOC 0 7: unsure".
    QString exported()
    {
        const Json line = m_user->exportTo(m_box->path(u"out.jsonl"_s)).at(0);
        const std::string members = dumpJson(line.at("annotations").at(0));
        const Span span{.extra = QByteArray::fromStdString(members).sliced(1).chopped(1)};
        return listOf(line) + u": "_s + describeDetails(span);
    }

    std::optional<Sandbox> m_box;
    std::optional<WindowDriver> m_user;

private slots:
    void init() { m_box.emplace(); }
    void cleanup() { m_user.reset(); }

    void areGivenByKeyboardAndStayWithTheSpan()
    {
        WindowDriver& user = open(R"(["negated", {"name": "size", "type": "choice", "choices": ["big", "small"]},
            {"name": "depth", "type": "text", "labels": ["LOC"]}, {"name": "id", "type": "text", "labels": ["PER"]}])");
        user.press("End ;");
        VERIFY_CONTAINS(user.text("hints"), u"Select a span");
        user.press("Home '");
        QCOMPARE(exported(), u"PER 0 3: unsure"_s);
        user.press(";");
        user.type(u"<b>a god</b> 1"_s);
        user.press("Shift+Return X Tab Space 1 Tab S Tab");
        user.type(u"Q42"_s);
        user.press("Return");
        const QString all = u"unsure · id: Q42 · negated · size: small · “<b>a god</b> 1 x”"_s;
        QCOMPARE(exported(), u"PER 0 3: "_s + all);
        QCOMPARE(user.text("exactF1"), u"100.0"_s);

        user.press("1 Shift+Right");
        QCOMPARE(exported(), u"LOC 0 7: "_s + all);
        user.press(";");
        QCOMPARE(user.text("attribute id"), u"Q42"_s);
        user.type(u"never mind"_s);
        user.press("Esc Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(exported(), u"PER 0 3: unsure"_s);
        user.press("Ctrl+Shift+Z");
        QCOMPARE(exported(), u"PER 0 3: "_s + all);

        user.press("' ; Ctrl+A Del");
        QTest::mouseClick(user.find("spanDetails"), Qt::LeftButton, {}, {-40, -40});
        QCOMPARE(exported(), u"PER 0 3: id: Q42 · negated · size: small"_s);
    }

    void attributesAreDefinedInTheDialog()
    {
        WindowDriver& user = open(R"({"some": "other use"})");
        user.press("Ctrl+1");
        user.click("editAttributes");
        VERIFY_CONTAINS(user.text("attributeProblem"), u"kept, but not used");
        user.click("addAttribute");
        user.type(u"size"_s);
        user.press("Tab C");
        user.click("saveAttributes");
        VERIFY_CONTAINS(user.text("attributeProblem"), u"list what can be chosen");
        user.fill("attributeChoices", u"big"_s);
        user.press("Return S Tab Tab Down Space Return");
        user.waitForDialogs();

        user.press("Ctrl+3 Home ; Tab Down Down Return");
        QCOMPARE(exported(), u"PER 0 3: size: s"_s);
        user.press("Ctrl+Z 1 ;");
        QVERIFY(user.find("attribute unsure") && !user.shown("attribute size", QWidget::staticMetaObject));
        user.press("Esc Ctrl+Z Ctrl+Z Ctrl+1");
        user.click("editAttributes");
        QCOMPARE(user.rows("attributes"), QStringList());
    }

    void theJudgeSeesAndChooses()
    {
        SampleRound team(*m_box);
        annotate(team.db(), 0, 0, u"PER 0 3, PER 8 12"_s);
        annotate(team.db(), 1, 0, u"PER 0 3, PER 8 12"_s);
        annotate(team.db(), 2, 0, u"PER 0 3"_s);
        giveDetails(team.db(), 0, 0, {{u"id"_s, "Q1"}, {noteName, "the elder"}});
        giveDetails(team.db(), 1, 0, {{u"id"_s, "Q2"}});
        giveDetails(team.db(), 0, 1, {{unsureName, true}});
        const auto verdict = [&] { return detailsIn(withValues(team.review(), team.review().verdict())); };
        WindowDriver& judge = m_user.emplace(QStringList{team.db().path()});
        judge.find("view.adjudicate");
        judge.press("Ctrl+4");
        TRY_SHOWS(judge, "readings", u"1 · “Tave” PER · A, B · 2 votes · A: unsure");
        QCOMPARE(judge.rows("queue").size(), 4);
        judge.press("H");
        VERIFY_CONTAINS(judge.text("readings"), u"2 votes · 1 vote: unsure");
        judge.press("H 0");
        VERIFY_CONTAINS(judge.text("readings"), u"1 · “Osk” PER · A · 1 vote · “the elder” · A: id: Q1");
        judge.press("0");
        VERIFY_CONTAINS(judge.text("readings"), u"2 · “Osk” PER · B · 1 vote · id: Q2");
        judge.press("2");
        VERIFY_CONTAINS(judge.text("hints"), u"No dispute is open");
        QCOMPARE(verdict(), u"id: Q2"_s);

        judge.press("Del");
        QCOMPARE(verdict(), QString());
        VERIFY_CONTAINS(judge.text("attention"), u"1 value");
        judge.press("Ctrl+G");
        VERIFY_CONTAINS(judge.find("valueWarning")->property("text").toString(), u"left out: 1");
        judge.press("Esc");
        judge.waitForDialogs();
        judge.press("K Ctrl+Z");
        VERIFY_CONTAINS(judge.text("readings"), u"stands · id: Q2");
        judge.press("E ; Tab");
        judge.type(u"Q7"_s);
        judge.press("Return Esc");
        VERIFY_CONTAINS(judge.text("readings"), u"E · “Osk” PER · your own · stands · id: Q7");
        judge.press("E Shift+Right Esc");
        QCOMPARE(listOf(team.review().verdict(), team.ontology()), u"PER 0 7"_s);
        QCOMPARE(verdict(), u"id: Q7"_s);
    }
};

REGISTER_TEST(DetailsWindowTest)
#include "DetailsWindowTest.moc"
