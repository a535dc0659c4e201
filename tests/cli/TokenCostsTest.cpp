#include "core/llm/ChatClient.h"
#include "tests/support/ModelRuns.h"
#include "tests/support/ScriptedServer.h"

using namespace spanbench;
using namespace spanbench::test;

class TokenCostsTest : public QObject {
    Q_OBJECT

    /// A million tokens in, of which 900,000 are cached, and as xAI counts, 10,000 out and 90,000 of reasoning.
    static ScriptedServer::Response costly(const ScriptedServer::Request& request)
    {
        Json reply = parseJson(R"({"choices": [{"finish_reason": "stop"}], "usage": {"prompt_tokens": 1000000,
            "completion_tokens": 10000, "total_tokens": 1100000, "prompt_tokens_details": {"cached_tokens": 900000},
            "completion_tokens_details": {"reasoning_tokens": 90000}}})");
        reply["choices"][0]["message"]["content"] = ModelRuns::tagged(request.text);
        return {.body = QByteArray::fromStdString(dumpJson(reply))};
    }

private slots:
    void eachProvidersCountsMeanTheSame_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("written");
        QTest::addColumn<int>("reasoning");
        const auto openAi = [](const QByteArray& more) {
            return QByteArray("{'choices': [{'message': {'content': 'Hi'}, 'finish_reason': 'stop'}], 'usage': "
                              "{'prompt_tokens': 100, " +
                              more + "}}");
        };
        QTest::newRow("openai")
            << openAi("'completion_tokens': 50, 'total_tokens': 150, 'prompt_tokens_details': {'cached_tokens': 60, "
                      "'cache_write_tokens': 30}, 'completion_tokens_details': {'reasoning_tokens': 40}")
            << 30 << 40;
        QTest::newRow("openai as xAI")
            << openAi("'completion_tokens': 10, 'total_tokens': 150, 'prompt_tokens_details': {'cached_tokens': 60}, "
                      "'completion_tokens_details': {'reasoning_tokens': 40}")
            << 0 << 40;
        QTest::newRow("openai as xAI, without a total")
            << openAi("'completion_tokens': 10, 'cached_tokens': 60, 'completion_tokens_details': {'reasoning_tokens': "
                      "40}")
            << 0 << 40;
        QTest::newRow("openai as Gemini")
            << openAi("'completion_tokens': 10, 'total_tokens': 150, 'cached_tokens': 60") << 0 << 40;
        QTest::newRow("openai as DeepSeek")
            << openAi("'completion_tokens': 50, 'prompt_cache_hit_tokens': 60, 'prompt_tokens_details': null") << 0
            << 0;
        QTest::newRow("anthropic")
            << "data: {'message': {'content': [], 'usage': {'input_tokens': 10, 'cache_read_input_tokens': 60, "
               "'cache_creation_input_tokens': 30, 'output_tokens': 1}}}\n\ndata: {'delta': {'stop_reason': "
               "'end_turn'}, 'usage': "
               "{'input_tokens': null, 'output_tokens': 50, 'output_tokens_details': {'thinking_tokens': 40}}}\n\n"_ba
            << 30 << 40;
        QTest::newRow("gemini")
            << "{'candidates': [{'finishReason': 'STOP'}], 'usageMetadata': {'promptTokenCount': 100, "
               "'cachedContentTokenCount': 60, 'candidatesTokenCount': 10, 'thoughtsTokenCount': 40}}"_ba
            << 0 << 40;
        QTest::newRow("ollama")
            << "{'done': true, 'done_reason': 'stop', 'prompt_eval_count': 100, 'prompt_eval_cached_count': 60, 'eval_count': 50}"_ba
            << 0 << 0;
    }

    void eachProvidersCountsMeanTheSame()
    {
        QFETCH(QByteArray, body);
        QFETCH(int, written);
        QFETCH(int, reasoning);
        body.replace('\'', '"');
        const ScriptedServer server([&](const auto&) { return ScriptedServer::Response{.body = body}; });
        HttpClient http;
        ChatClient client({QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0), server.baseUrl(), u"m"_s},
                          {});
        QCOMPARE(client.complete(http, {{}, u"Words"_s}, Progress()).usage(),
                 TokenUsage({100, 50, 60, written, reasoning}));
    }

    void eachKindHasItsPrice()
    {
        const TokenUsage usage{7'000'000, 3'000'000, 2'000'000, 4'000'000, 2'000'000};
        ModelSettings model{.inputPrice = 10, .outputPrice = 100};
        QCOMPARE(model.costOf(usage), 10.0 + 2 + 50 + 100 + 200);
        model.cacheReadPrice = 0;
        model.cacheWritePrice = 20;
        model.reasoningPrice = 1000;
        QCOMPARE(ModelSettings::fromJson(model.toJson()).costOf(usage), 10.0 + 0 + 80 + 100 + 2000);
    }

    void newPricesAskNothingAgain()
    {
        const ModelRuns runs;
        const ScriptedServer server(costly);
        const QString prices = u"--model=m --input-price=2 --output-price=10"_s;
        VERIFY_CONTAINS(
            runs.run(server.baseUrl(), prices).err,
            u"3,000,000 input and 300,000 output tokens in 3 requests (2,700,000 read from the cache, 270,000 of "
            "reasoning), for $4.14 if the cache is read at a tenth");
        VERIFY_CONTAINS(
            runs.run(server.baseUrl(), prices + u" --cache-read-price=1 --reasoning-price=0 --cache-write-price=3"_s)
                .err,
            u"for $3.60;");
        const CommandResult table = runs.experiment({{"base_url", server.baseUrl()},
                                                     {"model", "m"},
                                                     {"cache_read_price", 0.5},
                                                     {"cache_write_price", 0},
                                                     {"reasoning_price", 7}});
        QVERIFY2(table.code == 0, qPrintable(table.err));
        QCOMPARE(server.requestCount(), 3);
    }

    void theCapsCountEveryKind()
    {
        const ModelRuns runs;
        const ScriptedServer server(costly);
        VERIFY_CONTAINS(runs.run(server.baseUrl(), u"--model=m --token-cap=1050000"_s).err,
                        u"It has used 1,100,000 tokens");
        QCOMPARE(server.requestCount(), 1);
        VERIFY_CONTAINS(runs.run(server.baseUrl(), u"--model=m --input-price=2 --output-price=10 --cost-cap=2"_s).err,
                        u"It has cost $2.76");
        QCOMPARE(server.requestCount(), 2);
    }

    void aReplyThatBrokeOffCounts()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(u"Words"_s, request.repeat == 0 ? "error" : "stop");
        });
        HttpClient http;
        ChatClient client({.baseUrl = server.baseUrl()}, {}, {.firstWaitSeconds = 0.001});
        QCOMPARE(client.complete(http, {{}, u"Words"_s}, Progress()).usage(), TokenUsage({200, 20}));
    }

    void aLoopingModelReachesTheCapAndTheDocumentSaysWhy()
    {
        const ModelRuns runs;
        const ScriptedServer server([](const auto&) {
            const auto event = [](const char* text) {
                const Json choice = {{"delta", {{"content", text}}}};
                return QByteArray::fromStdString("data: " + dumpJson({{"choices", Json::array({choice})}}) + "\n\n");
            };
            return ScriptedServer::Response{.body = event("<PER>Osk</PER> came on day 1"),
                                            .endless = event(" and so on")};
        });
        VERIFY_CONTAINS(runs.run(server.baseUrl(), u"--model=m --token-cap=1000"_s).err, u"its cap is 1,000");
        QCOMPARE(server.requestCount(), 1);
        VERIFY_CONTAINS(stringOf(readLines(runs.output()).at(0).at("error")), u"stopped at its limit");
    }
};

REGISTER_TEST(TokenCostsTest)
#include "TokenCostsTest.moc"
