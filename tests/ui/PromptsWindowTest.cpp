#include "tests/support/TeachableModel.h"
#include "tests/ui/WindowDriver.h"

#include <QListWidget>
#include <QTextEdit>

using namespace spanbench;
using namespace spanbench::test;

class PromptsWindowTest : public QObject {
    Q_OBJECT

    static QString listed(WindowDriver& user, const char* name)
    {
        QStringList rows;
        const auto* list = user.find<QListWidget>(name);
        for (int row = 0; row < list->count(); ++row)
            rows << list->item(row)->text();
        return rows.join(u'|');
    }

    static QString promptLines(WindowDriver& user) { return user.find<QTextEdit>("promptLines")->toPlainText(); }

    /// From the Prompts page, where the first try asks for a model.
    static void firstTry(WindowDriver& user, const ScriptedServer& server)
    {
        user.fill("baseUrl", server.baseUrl());
        user.fill("model", u"scripted"_s);
        TRY_SHOWS(user, "split", u"“dev”");
        user.click("start");
        user.waitForDialogs();
        TRY_SHOWS(user, "promptGain", u"50.0 F1");
    }

    static void openPrompts(WindowDriver& user)
    {
        user.waitForDocument(u"t0"_s);
        user.press("Ctrl+5");
        TRY_SHOWS(user, "errorsAdvice", u"Try the prompt on dev");
        user.press("Ctrl+Return");
    }

    std::optional<Sandbox> m_box;
    QString m_gold;

private slots:
    void init() { m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, voyages()); }

    void fromAnErrorToARuleToOneTestScore()
    {
        const ScriptedServer server(teachableModel());
        {
            WindowDriver user({m_gold});
            openPrompts(user);
            firstTry(user, server);
            VERIFY_CONTAINS(user.rows("errorGroups").first(), u"PER in place of SHIP: “heron”");
            VERIFY_CONTAINS(user.text("errorNote"), u"d0");

            // Two edits before a run make one version.
            for (const QString& rule : {u"A vessel is a SHIP."_s, u"<b>Be brief.</b>"_s}) {
                user.press("R");
                user.type(rule);
                user.press("Return");
                QCOMPARE(user.text("promptTitle"), u"main v2"_s);
            }
            VERIFY_CONTAINS(promptLines(user), u"Rules\n+ A vessel is a SHIP.\n+ <b>Be brief.</b>");
            user.press("Ctrl+Return");
            TRY_SHOWS(user, "promptGain", u"+50.0 F1");
            QCOMPARE(user.text("fixedAndBroken"), u"16 fixed, 0 broken"_s);
            QCOMPARE(user.text("testLooks"), u"Not looked at yet."_s);
            QVERIFY(std::ranges::none_of(server.requests(),
                                         [](const auto& request) { return request.text.contains(u" x"); }));

            user.waitForDialogs();
            user.press("T");
            user.answer(u"Score on test"_s);
            TRY_SHOWS(user, "testLooks", u"Looks so far: 1.\nmain v2 · test: 100.0");
            QCOMPARE(server.requestCount(), 24);
            user.click("fixedAndBroken");
            TRY_SHOWS(user, "summary", u"“main v2 · dev” is better than “main v1 · dev”: +50.0");
            user.press("Ctrl+5 Alt+2");
            QTRY_COMPARE(user.rows("runs").size(), 3);
            VERIFY_CONTAINS(user.rows("runs").first(), u"main v2 · test|test|");
            VERIFY_CONTAINS(stringOf(user.exportTo(m_box->path(u"run.jsonl"_s)).front()["requests"][0]["reply"]),
                            u"<SHIP>Heron</SHIP>");
            user.waitForDialogs();
            user.click("combineRuns");
            user.find<QListWidget>("combinedLayers")->item(0)->setCheckState(Qt::Checked);
            user.click("combine");
            TRY_SHOWS(user, "predictionLayer", u"main v1 · dev + main v2 · test");
            user.waitForDialogs();
            user.press("Ctrl+5");
        }
        {
            WindowDriver user({m_gold});
            QTRY_COMPARE(
                listed(user, "promptVersions"),
                u"v2 A vessel is a SHIP. 100.0 (100.0–100.0)|v1 Zero-shot: the labels' names 50.0 (50.0–50.0)"_s);
            VERIFY_CONTAINS(user.text("testLooks"), u"Looks so far: 1.");
            user.press("Ctrl+R");
            TRY_SHOWS(user, "preview", u"- A vessel is a SHIP.");
            user.click("ssaPreset");
            TRY_SHOWS(user, "runSummary", u"a look at test");
            QVERIFY(!user.text("preview").contains(u"vessel"));
            user.press("Esc");
        }
        WindowDriver user({m_box->writeLines(u"other.jsonl"_s, {record(u"a"_s, u"Osk slept"_s, u"PER 0 3"_s)})});
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+R");
        TRY_SHOWS(user, "preview", u"Osk slept");
        QVERIFY(!user.text("preview").contains(u"vessel"));
    }

    void anErrorIsPinnedOrCorrectsGold()
    {
        const ScriptedServer server(teachableModel());
        WindowDriver user({m_gold});
        openPrompts(user);
        firstTry(user, server);
        user.press("G");
        TRY_SHOWS(user, "promptGain", u"56.");
        VERIFY_CONTAINS(user.text("errorNote"), u"d1");
        user.press("Ctrl+Z");
        TRY_SHOWS(user, "promptGain", u"50.0");
        user.press("P");
        VERIFY_CONTAINS(promptLines(user), u"+ Pinned: Osk took the Heron through rain d0");
        user.press("Ctrl+Return");
        TRY_SHOWS(user, "promptInterval", u"within noise");
        for (const auto& request : server.requests())
            QVERIFY(!systemPromptOf(request).contains(request.text));
        VERIFY_CONTAINS(systemPromptOf(server.requests().back()), u"<SHIP>Heron</SHIP> through rain d0");

        user.waitForDialogs();
        user.press("E");
        user.fill("promptName", u"ships"_s);
        user.fill("promptTask", u"Mark the names."_s);
        user.click("savePrompt");
        TRY_SHOWS(user, "promptTitle", u"ships v3");
        VERIFY_CONTAINS(promptLines(user), u"+ Mark the names.");
    }

    void makesADevSplitAndImprovesByItself()
    {
        std::vector<Json> records = voyages();
        for (Json& each : records)
            each.erase("split");
        const ScriptedServer server(
            teachableModel({uR"({"rules": ["nonsense"]})"_s, uR"({"rules": ["A vessel is a SHIP."]})"_s}));
        WindowDriver user({m_box->writeLines(u"unsplit.jsonl"_s, records)});
        openPrompts(user);
        user.answer(u"Make a dev split"_s);
        firstTry(user, server);
        user.press("I");
        user.fill("tokenCap", u"1"_s);
        user.click("startImproving");
        TRY_SHOWS(user, "improvement", u"budget is spent");
        user.click("pauseImproving");
        user.fill("tokenCap", u"1000000"_s);
        user.click("startImproving");
        TRY_SHOWS(user, "improvement", u"Try 2. Kept as main v2");
        TRY_SHOWS(user, "promptGain", u"+50.0 F1");
        VERIFY_CONTAINS(promptLines(user), u"+ A vessel is a SHIP.");
    }

    void scoresFollowTheSplit()
    {
        std::vector<Json> records = voyages();
        for (size_t i = 8; i < 16; ++i)
            records[i]["annotations"][1]["end_idx"] = 15;
        WindowDriver user({m_gold, m_box->writeLines(u"model.jsonl"_s, records)});
        user.waitForScore(u"83.3"_s);
        user.fill("search", u"split:dev"_s);
        TRY_SHOWS(user, "exactF1", u"50.0");
        QCOMPARE(user.text("overlapF1"), u"100.0"_s);
        user.click("moreMeasures");
        QTRY_VERIFY(user.rows("otherMeasures").join(u' ').contains(u"Partial credit|75.0|75.0|75.0"));
        user.press("Ctrl+6");
        TRY_SHOWS(user, "summary", u"Split “dev”: Exact F1 50.0");
        QCOMPARE(user.rows("groups").first(), u"Too short by “ron”|50.0|8"_s);
        user.click("improveThePrompt");
        TRY_SHOWS(user, "promptGain", u"50.0 F1");
    }
};

REGISTER_TEST(PromptsWindowTest)
#include "PromptsWindowTest.moc"
