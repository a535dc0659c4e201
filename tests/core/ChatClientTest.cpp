#include "core/llm/ChatClient.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QElapsedTimer>

using namespace spanbench;
using namespace spanbench::test;
using Server = ScriptedServer;

class ChatClientTest : public QObject {
    Q_OBJECT

    static ChatReply ask(const QString& url, const QString& key = {}, ModelSettings settings = {})
    {
        settings.baseUrl = url;
        settings.model = u"m"_s;
        HttpClient http;
        return ChatClient(settings, key,
                          {.retries = 2, .rateLimitRetries = 3, .rateLimitSeconds = 0, .firstWaitSeconds = 0.001})
            .complete(http, {u"s"_s, u"u"_s}, Progress());
    }

private slots:
    void readsEachAnswer_data()
    {
        QTest::addColumn<Server::Response>("response");
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<int>("requests");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const Server::Response& response, Outcome outcome, int requests,
                            const char* says) { QTest::newRow(name) << response << outcome << requests << says; };
        const auto body = [](const QByteArray& text) { return Server::Response{.body = text}; };
        using enum Outcome;
        row("stream", Server::stream(u"落霞岭 🐙 and more"_s), Complete, 1, "落霞岭 🐙 and more");
        row("plain JSON after blank lines",
            body("\n\n"
                 R"({"choices":[{"message":{"content":"hi"},"finish_reason":"stop"}]})"),
            Complete, 1, "hi");
        row("data on several lines",
            body("event: x\ndata: {\"choices\":[{\"delta\":\ndata: "
                 "{\"content\":\"hi\"},\"finish_reason\":\"stop\"}]}\n\n"),
            Complete, 1, "hi");
        row("length", Server::stream(u"so far"_s, "length"), CutShort, 1, "so far");
        row("no finish reason", Server::stream(u"so far"_s, nullptr), CutShort, 1, "so far");
        row("unknown finish reason", Server::stream(u"so far"_s, "tool_calls"), CutShort, 1, "so far");
        row("filter", Server::stream(u"so"_s, "content_filter"), Refused, 1, "refused");
        row("refusal", body(R"({"choices":[{"message":{"content":null,"refusal":"No."},"finish_reason":"stop"}]})"),
            Refused, 1, "No.");
        row("cut stream", {.body = Server::stream(u"a long enough reply to be cut"_s).body, .cut = true}, Unanswered, 3,
            "broke off");
        row("stream without an end", body("data: {\"choices\":[{\"delta\":{\"content\":\"hi\"}}]}\n\n"), Unanswered, 3,
            "broke off");
        row("error under 200", body(R"({"error":{"code":502,"message":"upstream"}})"), Unanswered, 3, "upstream");
        row("error mid-stream",
            body("data: {\"choices\":[{\"delta\":{\"content\":\"hi\"}}]}\n\ndata: "
                 "{\"error\":{\"message\":\"boom\"}}\n\n"),
            Unanswered, 3, "boom");
        row("a proxy's page", body("<html>Sign in</html>"), Unanswered, 3, "no chat completion");
        row("500", Server::error(500, "oops"), Unanswered, 3, "oops");
        row("told not to retry", Server::error(500, "oops", "x-should-retry: false\r\n"), Unanswered, 1, "oops");
        row("429", Server::error(429, {{"code", "rate_limit_exceeded"}}), Unanswered, 4, "rate limit");
        row("429 for a day", Server::error(429, "later", "Retry-After: 86400\r\n"), Fatal, 1, "1440 minutes");
        row("429 until a date", Server::error(429, "later", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n"), Fatal, 1,
            "wait");
        row("quota", Server::error(429, {{"type", "insufficient_quota"}}), Fatal, 1, "no credit");
        row("never fits", Server::error(429, {{"message", "Request too large for m"}}), Rejected, 1, "too long");
        row("too long", {400, R"({"object":"error","message":"maximum context length is 9 tokens"})"}, Rejected, 1,
            "too long");
        row("moderation", Server::error(403, {{"message", "input was flagged"}, {"code", 403}}), Refused, 1, "filter");
        row("bad key", Server::error(401, {{"message", "Invalid API Key"}}), Fatal, 1, "refused the key");
        row("no credit", Server::error(402, "pay"), Fatal, 1, "no credit");
        row("no such model", Server::error(404, "not found"), Fatal, 1, "no such model");
        row("redirect", {307, {}, "Location: /elsewhere\r\n"}, Fatal, 1, "redirects to /elsewhere");
    }

    void readsEachAnswer()
    {
        QFETCH(Server::Response, response);
        QFETCH(QString, says);
        const Server server([&](const auto&) { return response; });
        const ChatReply reply = ask(server.baseUrl());
        QTEST(reply.outcome, "outcome");
        QTEST(server.requestCount(), "requests");
        VERIFY_CONTAINS(reply.outcome <= Outcome::CutShort ? reply.text : reply.error, says);
    }

    void waitsAsLongAsAsked()
    {
        const Server server([](const Server::Request& request) {
            return request.repeat == 0 ? Server::error(429, "wait", "Retry-After: 9\r\nretry-after-ms: 300\r\n")
                                       : Server::stream(u"ok"_s, "stop", u"scripted-2"_s);
        });
        const ChatReply reply = ask(server.baseUrl() + "/chat/completions/"_L1);
        QCOMPARE(reply.attempts, 2);
        QVERIFY(reply.milliseconds >= 299);
        QCOMPARE(reply.model, u"scripted-2"_s);
        QCOMPARE(reply.inputTokens, 100);
        QCOMPARE(server.requests()[0].path, "/v1/chat/completions");
    }

    void givesUpWhatTheServerRefuses()
    {
        const Server server([](const Server::Request& request) {
            for (const char* name : {"temperature", "max_tokens", "stream"}) {
                if (request.body.contains(name))
                    return Server::error(400, {{"message", "Unsupported parameter"}, {"param", name}});
            }
            return Server::stream(u"ok"_s);
        });
        const ChatReply reply = ask(server.baseUrl(), {}, {.maxTokens = 50});
        QCOMPARE(reply.outcome, Outcome::Complete);
        QCOMPARE(reply.parameters, uR"({"model":"m","max_completion_tokens":50})"_s);
    }

    void keepsTheKeyToItself()
    {
        const Server server([](const auto&) { return Server::error(401, {{"message", "Bad key sk-secret-1"}}); });
        const ChatReply reply = ask(server.baseUrl(), u"sk-secret-1\n"_s);
        QVERIFY(server.requests()[0].head.contains("Authorization: Bearer sk-secret-1\r\n"));
        VERIFY_CONTAINS(reply.error, u"Bad key [key]");
        VERIFY_CONTAINS(errorOf([&] { ask(server.baseUrl(), u"a\r\nX-Other: b"_s); }), u"line break");
        VERIFY_CONTAINS(errorOf([&] { ask(server.baseUrl() + "?api_key=x"_L1); }), u"holds a key");
        VERIFY_CONTAINS(errorOf([&] { ask(server.baseUrl().replace(u"//"_s, u"//me:pw@"_s)); }), u"holds a key");
        VERIFY_CONTAINS(errorOf([&] { checkedBaseUrl(u"file:///notes.txt"_s); }), u"must be a URL");
        QCOMPARE(server.requestCount(), 1);
    }

    void reportsADeadOrSilentServer()
    {
        const ChatReply dead = ask(Server::deadUrl());
        QCOMPARE(dead.outcome, Outcome::Fatal);
        VERIFY_CONTAINS(dead.error, u"Cannot reach 127.0.0.1");
        const Server silent([](const auto&) { return Server::Response{.held = true}; });
        VERIFY_CONTAINS(ask(silent.baseUrl(), {}, {.timeoutSeconds = 1}).error, u"sent nothing");
    }
};

REGISTER_TEST(ChatClientTest)
#include "ChatClientTest.moc"
