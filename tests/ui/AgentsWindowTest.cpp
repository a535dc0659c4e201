#include "tests/support/ScriptedAgents.h"
#include "tests/ui/WindowDriver.h"

#include <QMessageBox>
#include <QSlider>

using namespace spanbench;
using namespace spanbench::test;

class AgentsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachStageAndEachSpansStory()
    {
        const Sandbox box;
        ScriptedAgents model{[](const ScriptedAgents::Excerpt&) {
            return ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}, {u"gull"_s, u"PER"_s}}, 0.9) +
                   ScriptedAgents::listing({{u"saw"_s, u"PER"_s}}, 0.2);
        }};
        model.verify = [](const Json& item) {
            return item["text_span"] == "gull" ? Json{{"issue_type", "guidelines"}, {"description", "A bird"}} : Json();
        };
        model.correct = [](const Json&) { return Json{{"action", "remove"}}; };
        const ScriptedServer server(model);
        WindowDriver user({box.writeLines(u"gold.jsonl"_s, {record(u"a"_s, u"Osk saw a gull"_s, u"PER 0 3"_s)})});
        user.waitForDocument(u"a"_s);
        user.setUpRun(server.baseUrl(), u"Agents"_s);
        TRY_SHOWS(user, "preview", u"Passage:\nOsk saw a gull");
        user.click("start");
        TRY_SHOWS(user, "exactF1", u"66.7");
        user.find<QSlider>("confidence")->setValue(50);
        user.waitForScore(u"100.0"_s);
        user.press("S");
        VERIFY_CONTAINS(user.text("story"), u"Chunk 1 of 1 quoted “Osk” as PER.");
        user.press("Ctrl+5 Alt+2");
        TRY_SHOWS(user, "stage1", u"3 spans\n1 call · 110 tokens\nF1 50.0");
        TRY_SHOWS(user, "stage4", u"F1 100.0  (+50.0)");
        user.click("stage1");
        TRY_SHOWS(user, "predictionLayer", u"› extract");
        TRY_SHOWS(user, "exactF1", u"50.0");
    }

    void asksBeforeTextLeavesTheMachine()
    {
        const Sandbox box;
        WindowDriver user({box.writeLines(u"gold.jsonl"_s, {record(u"a"_s, u"Osk"_s, u"PER 0 3"_s)})});
        user.waitForDocument(u"a"_s);
        // Nothing is ever sent: the question is not answered with yes.
        user.setUpRun(u"https://models.invalid/v1"_s);
        user.click("start");
        VERIFY_CONTAINS(user.find<QMessageBox>()->text(), u"to models.invalid");
        user.answer(u"Never"_s);
        WindowDriver::waitFor([&] { return user.find<QMessageBox>()->text().startsWith(u"Forbid"); }, "the question");
        user.answer(u"Forbid"_s);
        TRY_SHOWS(user, "status", u"stays on this machine");
        user.press("Ctrl+P");
        TRY_SHOWS(user, "bannerText", u"nothing was sent to models.invalid");
    }

    void aTaggerFillsALayer()
    {
        const Sandbox box;
        const QString script = box.write(
            u"tagger.sh"_s, "grep -q '\"role\":\"train\".*Tave' || exit 1\necho noise\n"
                            "echo '{\"doc_id\": \"1\", \"annotations\": [{\"start_idx\": 0, \"end_idx\": 3, \"label\": "
                            "\"PER\"}, {\"start_idx\": 0, \"end_idx\": 99, \"label\": \"PER\"}]}'\n");
        Json training = record(u"a"_s, u"Tave"_s, u"PER 0 4"_s);
        Json tested = record(u"b"_s, u"Osk left"_s, u"PER 0 3"_s);
        training["split"] = "train";
        tested["split"] = "test";
        WindowDriver user({box.writeLines(u"gold.jsonl"_s, {training, tested})});
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+R");
        user.choose("configuration", u"Your own"_s);
        user.fill("command", u"sh "_s + script);
        user.click("trains");
        user.choose("split", u"The 1 of split “test”"_s);
        TRY_SHOWS(user, "runSummary", u"learns from 1 document");
        user.click("start");
        TRY_SHOWS(user, "exactF1", u"100.0");
        QCOMPARE(user.text("dropped"), u"1 span dropped"_s);

        user.press("Ctrl+R");
        user.choose("configuration", u"spaCy"_s);
        user.fill("python", box.path(u"no-python"_s));
        TRY_SHOWS(user, "preview", u"no-python");
        user.click("start");
        TRY_SHOWS(user, "bannerText", u"apt-get install python3");
    }
};

REGISTER_TEST(AgentsWindowTest)
#include "AgentsWindowTest.moc"
