#include "tests/support/ModelRuns.h"
#include "tests/support/ScriptedServer.h"
#include "tests/ui/WindowDriver.h"

#include <QMessageBox>

using namespace spanbench;
using namespace spanbench::test;

class ProvidersWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCloudModelNeedsConsentAndCanBeForbidden()
    {
        const ModelRuns runs;
        ScriptedServer server([](const auto&) { return ScriptedServer::stream(u"OK"_s); });
        server.setPage(
            "/api/tags",
            {.body = "{'models': [{'name': 'scripted:latest', 'remote_host': 'https://ollama.com:443'}]}"_ba.replace(
                 '\'', '"')});
        WindowDriver user({runs.gold()});
        user.waitForDocument(u"a"_s);
        user.setUpRun(server.baseUrl());
        user.click("start");
        VERIFY_CONTAINS(user.find<QMessageBox>()->text(), u"to ollama.com");
        user.answer(u"Never"_s);
        WindowDriver::waitFor([&] { return user.find<QMessageBox>()->text().startsWith(u"Forbid"); }, "the question");
        user.answer(u"Forbid"_s);
        TRY_SHOWS(user, "status", u"stays on this machine");
        user.press("Ctrl+P");
        TRY_SHOWS(user, "bannerText", u"nothing was sent to ollama.com");

        user.setUpRun(server.baseUrl());
        user.click("testConnection");
        TRY_SHOWS(user, "testResult", u"nothing was sent to ollama.com");
        user.fill("model", u"big:cloud"_s);
        TRY_SHOWS(user, "modelNotice", u"cloud model");
        QCOMPARE(server.requestCount(), 0);
    }

    void showsAnotherModelAndEachKindOfToken()
    {
        const ModelRuns runs;
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            ScriptedServer::Response response =
                ScriptedServer::stream(ModelRuns::tagged(request.text), "stop", u"other"_s);
            response.body.replace(R"("prompt_tokens":100)",
                                  R"("prompt_tokens":1000000,"prompt_cache_hit_tokens":900000)");
            return response;
        });
        WindowDriver user({runs.gold()});
        user.waitForDocument(u"a"_s);
        user.press("Ctrl+R");
        user.choose("presets", u"DeepSeek V4 Flash (rerouted)"_s);
        TRY_SHOWS(user, "modelNotice", u"answers with deepseek-flash");
        user.fill("baseUrl", server.baseUrl());
        QCOMPARE(user.text("modelNotice"), QString());
        user.fill("inputPrice", u"2"_s);
        user.fill("cacheReadPrice", u"1"_s);
        user.click("testConnection");
        const QString warning = u"Another model answered: other, where deepseek-v4-flash was asked for."_s;
        TRY_SHOWS(user, "testResult", warning);
        user.click("start");
        TRY_SHOWS(user, "bannerText", warning);
        user.press("Ctrl+5 Alt+2");
        TRY_SHOWS(user, "runDetails", warning);
        VERIFY_CONTAINS(user.text("runDetails"), u"(2,700,000 read from the cache), for $3.30");
        VERIFY_CONTAINS(user.rows("runs").value(0), u"|other, not deepseek-v4-flash|");
    }

    void saysThatItWaitsForARateLimit()
    {
        const ModelRuns runs;
        const ScriptedServer server([](const auto&) { return ScriptedServer::error(429, "Slow down"); });
        WindowDriver user({runs.gold()});
        user.waitForDocument(u"a"_s);
        user.setUpRun(server.baseUrl());
        user.click("start");
        TRY_SHOWS(user, "runProgress", u"rate limit");
    }
};

REGISTER_TEST(ProvidersWindowTest)
#include "ProvidersWindowTest.moc"
