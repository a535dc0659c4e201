#include "core/llm/ModelNames.h"
#include "core/llm/Presets.h"
#include "tests/support/ModelRuns.h"
#include "tests/support/ScriptedServer.h"

using namespace spanbench;
using namespace spanbench::test;

class OtherModelTest : public QObject {
    Q_OBJECT

private slots:
    void tellsNamesApart()
    {
        for (const char* pair :
             {"gpt-5-mini gpt-5-mini-2025-08-07", "gpt-4-0613 gpt-4", "claude-opus-4-6 claude-opus-4-6-20260205",
              "mistral-large-latest mistral-large-2411", "models/gemini-2.0-flash gemini-2.0-flash-001",
              "command-r command-r-08-2024", "doubao-seed doubao-seed-250615", "claude-x claude-x@20250101",
              "anthropic/claude-sonnet-4.6 anthropic/claude-4.6-sonnet-20260217",
              "openai/gpt-oss-120b:free gpt-oss-120b", "llama3 llama3:latest", "gpt-oss:120b-cloud gpt-oss:120b",
              "/models/Small-Q8_0.gguf small-q8_0"}) {
            const QStringList names = fromUtf8(pair).split(u' ');
            QVERIFY2(isSameModel(names[0], names[1]), pair);
        }
        for (const char* pair :
             {"deepseek-v4-flash deepseek-flash", "gpt-5 gpt-5-mini-2025-08-07", "gpt-5-mini gpt-5.4-mini",
              "gpt-5 gpt-5-1", "gpt-4.5 gpt-5.4", "gpt-4o-2024-05-13 gpt-4o-2024-08-06", "qwen3:8b qwen3:32b",
              "llama-70b llama-70b-8192", "gemini-2.5-pro gemini-3.1-pro-preview"}) {
            const QStringList names = fromUtf8(pair).split(u' ');
            QVERIFY2(!isSameModel(names[0], names[1]), pair);
        }
    }

    void theCommandsAndTheTableWarn()
    {
        const ModelRuns runs;
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            const bool rerouted = request.body["model"] == "old" && request.text.endsWith(u'2');
            return ScriptedServer::stream(ModelRuns::tagged(request.text), "stop",
                                          rerouted ? u"new"_s : stringOf(request.body["model"]) + u"-2026-01-31"_s);
        });
        const auto experiment = [&](const char* model) {
            return runs.experiment({{"base_url", server.baseUrl()}, {"model", model}});
        };
        const CommandResult same = experiment("kept");
        QCOMPARE(same.code, 0);
        QVERIFY(!(same.out + same.err).contains(u"Another model"));

        const QString warning = u"Another model answered: new, where old was asked for."_s;
        for (int time = 0; time < 2; ++time) {
            const CommandResult other = experiment("old");
            QCOMPARE(other.code, 0);
            QCOMPARE(other.err.count(warning), 1);
            VERIFY_CONTAINS(other.out, u"| old → new |");
            VERIFY_CONTAINS(QString::fromUtf8(readBytes(runs.box().path(u"table.csv"_s))), u"old → new");
        }
        VERIFY_CONTAINS(runs.run(server.baseUrl(), u"--model=old"_s).err, warning);
    }

    void retiredPresetsAreMarked()
    {
        const Sandbox box;
        QStringList marked;
        for (const Preset& preset : presets()) {
            if (const Retirement retirement = retirementOf(preset.model); !retirement.notice.isEmpty())
                marked << retirement.marked(preset.name);
        }
        QCOMPARE(marked.join(u", "_s),
                 u"GPT-5-mini (retired), DeepSeek V4 Flash (rerouted), Gemini 2.5 Pro (retired)"_s);
        QCOMPARE(retirementOf({.baseUrl = u"http://localhost:8000/v1"_s, .model = u"deepseek-v4-flash"_s}).mark,
                 QString());
    }
};

REGISTER_TEST(OtherModelTest)
#include "OtherModelTest.moc"
