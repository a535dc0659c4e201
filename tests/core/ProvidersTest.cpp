#include "core/llm/ChatClient.h"
#include "core/llm/LocalServer.h"
#include "core/runs/inline/InlineRun.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

class ProvidersTest : public QObject {
    Q_OBJECT

    /// Written with single quotes, for legibility.
    static ScriptedServer::Response answer(QString body, int status = 200)
    {
        return {status, body.replace(u'\'', u'"').toUtf8()};
    }

    static ChatReply askOf(const ScriptedServer& server, const QString& provider,
                           const Prompt& prompt = {u"Rules"_s, u"Words"_s})
    {
        HttpClient http;
        return ChatClient({provider, server.baseUrl(), u"m"_s}, u"secret-key"_s,
                          {.retries = 1, .rateLimitRetries = 1, .rateLimitSeconds = 0, .firstWaitSeconds = 0.001})
            .complete(http, prompt, Progress());
    }

private slots:
    void reasoningIsAskedForInEachProvidersTerms()
    {
        const auto sent = [](const char* provider, const char* model, const char* effort, const char* place) {
            const ModelSettings settings{.provider = fromUtf8(provider),
                                         .baseUrl = u"http://127.0.0.1:1"_s,
                                         .model = fromUtf8(model),
                                         .reasoning = fromUtf8(effort),
                                         .extra = {{"seed", 7}}};
            QString parameters;
            const Json body = parseJson(
                providerNamed(settings.provider).chatRequest(settings, {}, {{}, u"text"_s}, 0, parameters).body);
            return body["seed"] == 7 ? fromUtf8(dumpJson(body.value(Json::json_pointer(place), Json()))) : QString();
        };
        QCOMPARE(sent("openai", "m", "none", "/reasoning_effort"), uR"("none")"_s);
        QCOMPARE(sent("openai", "m", "", "/reasoning_effort"), u"null"_s);
        QCOMPARE(sent("anthropic", "m", "none", "/thinking/type"), uR"("disabled")"_s);
        QCOMPARE(sent("anthropic", "m", "high", "/output_config/effort"), uR"("high")"_s);
        QCOMPARE(sent("anthropic", "m", "high", "/temperature"), u"null"_s);
        QCOMPARE(sent("gemini", "gemini-2.5-flash", "none", "/generationConfig/thinkingConfig/thinkingBudget"), u"0"_s);
        QCOMPARE(sent("gemini", "gemini-3-pro", "low", "/generationConfig/thinkingConfig/thinkingLevel"),
                 uR"("LOW")"_s);
        QCOMPARE(sent("ollama", "m", "none", "/think"), u"false"_s);
        QCOMPARE(sent("ollama", "m", "medium", "/think"), uR"("medium")"_s);
    }

    void readsEachAnswer_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("outcome");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const QString& body, Outcome outcome, const char* said,
                            int status = 200) {
            QTest::newRow(name) << body << status << int(outcome) << fromUtf8(said);
        };
        using enum Outcome;
        const QString message =
            u"{'content': [{'type': 'thinking', 'thinking': 'Hm'}, {'type': 'text', 'text': 'Hi'}], 'stop_reason': '%1', 'usage': {'input_tokens': 2, 'cache_read_input_tokens': 5, 'cache_creation_input_tokens': null, 'output_tokens': 3}}"_s;
        const QString opening =
            u"event: message_start\r\ndata: {'type': 'message_start', 'message': {'content': [], 'usage': {'input_tokens': 7, 'output_tokens': 1}}}\r\n\r\ndata: {'type': 'ping'}\n\ndata: {'delta': {'type': 'text_delta', 'text': 'H'}}\n\ndata: {'delta': {'text': 'i'}}\n\n"_s;
        add("anthropic success", message.arg(u"end_turn"), Complete, "Hi");
        add("anthropic stream",
            opening +
                u"data: {'delta': {'stop_reason': 'end_turn'}, 'usage': {'output_tokens': 3}}\n\ndata: {'type': 'message_stop'}\n\n"_s,
            Complete, "Hi");
        add("anthropic cut stream", opening, Unanswered, "broke off");
        add("anthropic overloaded",
            opening +
                u"event: error\ndata: {'type': 'error', 'error': {'type': 'overloaded_error', 'message': 'Busy'}}\n\n"_s,
            Unanswered, "Busy");
        add("anthropic truncation", message.arg(u"max_tokens"), CutShort, "Hi");
        add("anthropic refusal", message.arg(u"refusal"), Refused, "refused");
        add("anthropic quota",
            u"{'error': {'type': 'invalid_request_error', 'message': 'Your credit balance is too low'}}"_s, Fatal,
            "no credit", 400);
        add("anthropic spend limit",
            u"{'error': {'type': 'rate_limit_error', 'details': {'error_code': 'enforced_spend_limit_reached'}}}"_s,
            Fatal, "no credit", 429);
        add("anthropic too long", u"{'error': {'message': 'prompt is too long: 9 tokens > 8 maximum'}}"_s, Rejected,
            "too long for", 400);

        const QString candidate =
            u"{'candidates': [{'content': {'parts': [{'text': 'Hm', 'thought': true}, {'text': '%1'}]}, 'finishReason': '%2'}], 'usageMetadata': {'promptTokenCount': 7, 'candidatesTokenCount': 1, 'thoughtsTokenCount': 2}}"_s;
        const QString piece = u"data: {'candidates': [{'content': {'parts': [{'text': 'H'}]}}]}\r\n\r\n"_s;
        const QString quota =
            u"[{'error': {'code': 429, 'message': 'You exceeded your current quota', 'details': [{'violations': [{'quotaId': 'Requests%1'}]}, {'retryDelay': '0.01s'}]}}]"_s;
        add("gemini success", candidate.arg(u"Hi", u"STOP"), Complete, "Hi");
        add("gemini stream", piece + u"data: "_s + candidate.arg(u"i", u"STOP") + u"\r\n\r\n"_s, Complete, "Hi");
        add("gemini error in stream", piece + u"{\n'error': {'code': 503, 'message': 'Busy'}\n}"_s, Unanswered, "Busy");
        add("gemini truncation", candidate.arg(u"Hi", u"MAX_TOKENS"), CutShort, "Hi");
        add("gemini recitation", candidate.arg(u"", u"RECITATION"), Refused, "RECITATION");
        add("gemini blocked prompt", u"{'promptFeedback': {'blockReason': 'SAFETY'}}"_s, Refused, "SAFETY");
        add("gemini daily quota", quota.arg(u"PerDay"), Fatal, "no credit", 429);
        add("gemini rate limit", quota.arg(u"PerMinute"), Unanswered, "rate limit", 429);
        add("gemini bad key", u"{'error': {'code': 400, 'details': [{'reason': 'API_KEY_INVALID'}]}}"_s, Fatal,
            "refused the key", 400);

        const QString done =
            u"{'message': {'content': '%1'}, 'done': true, 'done_reason': '%2', 'prompt_eval_count': 7, 'eval_count': 3}\n"_s;
        const QString line = u"{'message': {'content': 'H', 'thinking': 'Hm'}, 'done': false}\n"_s;
        add("ollama success", done.arg(u"Hi", u"stop"), Complete, "Hi");
        add("ollama stream", line + done.arg(u"i", u"stop"), Complete, "Hi");
        add("ollama truncation", done.arg(u"Hi", u"length"), CutShort, "Hi");
        add("ollama stops without a reason", line + line, CutShort, "HH");
        add("ollama error in stream", line + u"{'error': 'Out of memory'}\n"_s, Unanswered, "Out of memory");
        add("ollama refuses a long prompt", u"{'error': 'the input length exceeds the context length'}"_s, Rejected,
            "too long for", 400);
        add("ollama full queue", u"{'error': 'server busy'}"_s, Unanswered, "busy", 503);
        add("ollama unknown model", u"{'error': 'model not found'}"_s, Fatal, "no such model", 404);
    }

    void readsEachAnswer()
    {
        QFETCH(QString, body);
        QFETCH(int, status);
        QFETCH(int, outcome);
        QFETCH(QString, said);
        const ScriptedServer server([&](const auto&) { return answer(body, status); });
        const ChatReply reply = askOf(server, QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0));
        QCOMPARE(int(reply.outcome), outcome);
        QCOMPARE(server.requestCount(), reply.outcome == Outcome::Unanswered ? 2 : 1);
        if (reply.outcome <= Outcome::CutShort)
            QCOMPARE(reply.text, said);
        else
            VERIFY_CONTAINS(reply.error, said);
        if (reply.outcome == Outcome::Complete)
            QVERIFY(reply.inputTokens == 7 && reply.outputTokens == 3);
    }

    void sendsEachProtocolsRequest()
    {
        const auto sent = [](const QString& provider) {
            const ScriptedServer server([](const auto&) { return answer({}, 401); });
            askOf(server, provider, {u"Rules"_s, u"Words"_s, "{\"type\":\"object\"}"});
            return server.requests().at(0);
        };
        const Json schema = {{"type", "object"}};
        auto request = sent(u"anthropic"_s);
        QCOMPARE(request.path, "/v1/messages");
        QVERIFY(request.head.contains("x-api-key: secret-key") &&
                request.head.contains("anthropic-version: 2023-06-01"));
        QVERIFY(request.body["system"][0]["text"] == "Rules" && request.body["max_tokens"] > 0 &&
                request.body["output_config"]["format"]["schema"] == schema);
        request = sent(u"gemini"_s);
        QCOMPARE(request.path, "/v1/models/m:streamGenerateContent?alt=sse");
        QVERIFY(request.head.contains("x-goog-api-key: secret-key") &&
                request.body["systemInstruction"]["parts"][0]["text"] == "Rules");
        QVERIFY(request.body["contents"][0]["parts"][0]["text"] == "Words" &&
                request.body["generationConfig"]["responseJsonSchema"] == schema);
        request = sent(u"ollama"_s);
        QCOMPARE(request.path, "/api/chat");
        QVERIFY(request.body["truncate"] == false && request.body["shift"] == false &&
                request.body["options"]["num_ctx"] == 8192 && request.body["format"] == schema);
    }

    void stepsDownFromASchema()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return request.body.contains("response_format")
                       ? ScriptedServer::error(400, {{"message", "This response_format type is unavailable now"}})
                       : ScriptedServer::stream(u"{}"_s);
        });
        QCOMPARE(askOf(server, u"openai"_s, {{}, u"Words"_s, "{}"}).outcome, Outcome::Complete);
        QVERIFY(server.requestCount() == 3 && server.requests()[1].body["response_format"]["type"] == "json_object");
    }

    void listsModels()
    {
        const auto page = [](const QString& provider, const QString& body) {
            return providerNamed(provider).readModels(parseJson(viewOf(answer(body).body)));
        };
        QCOMPARE(page(u"anthropic"_s, u"{'data': [{'id': 'a'}], 'has_more': true, 'last_id': 'a'}"_s).next, u"a"_s);
        QCOMPARE(
            page(
                u"gemini"_s,
                u"{'models': [{'name': 'models/a', 'supportedGenerationMethods': ['generateContent']}, {'name': 'models/b'}]}"_s)
                .names,
            QStringList{u"a"_s});
        QCOMPARE(page(u"ollama"_s, u"{'models': [{'name': 'a:1b'}]}"_s).names, QStringList{u"a:1b"_s});
    }

    void theForcedCopyEscapesItsTextAndClosesWithTheOpenLabel()
    {
        const Ontology ontology({u"PER"_s, u"LOC"_s});
        const QString grammar = forcedCopyGrammar(Text(u"Osk\"\n青岚"_s), ontology);
        VERIFY_CONTAINS(grammar, u"o0 ::= \"\" (\"Osk\" o1 | open \"Osk\" i1)");
        VERIFY_CONTAINS(grammar, u"\"\\x22\" i2 | close o1");
        VERIFY_CONTAINS(grammar, u"o2 ::= \"\\x0a\" (\"青\" o3");
        const Annotation read =
            readInlineReply({Outcome::Complete, u"<PER>Osk Tave</LOC> left"_s}, {.settings = {.forcedCopy = true}},
                            Text(u"Osk Tave left"_s), ontology, Progress());
        QCOMPARE(listOf(read.spans, ontology), u"PER 0 8"_s);
        QCOMPARE(read.fidelity, Fidelity::Verbatim);
    }

    void aLocalModelThatCannotStartSaysWhy()
    {
        const Sandbox box;
        const auto failure = [&](const QString& file) {
            return errorOf([&] { const LocalServer server({.model = file}, 1, Progress()); });
        };
        VERIFY_CONTAINS(failure(box.write(u"x.gguf"_s, "text")), u"not a GGUF");
        const QString model = box.write(u"m.gguf"_s, "GGUF");
        qputenv("SPANBENCH_LLAMA_SERVER", box.path(u"absent"_s).toUtf8());
        VERIFY_CONTAINS(failure(model), u"conda install");
        QFile::setPermissions(box.write(u"absent"_s, "#!/bin/sh\necho Bad tensor >&2\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(failure(model), u"Bad tensor");
    }
};

REGISTER_TEST(ProvidersTest)
#include "ProvidersTest.moc"
