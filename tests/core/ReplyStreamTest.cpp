#include "core/llm/ChatClient.h"
#include "core/llm/ResponseReader.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

using namespace spanbench;
using namespace spanbench::test;

/// Replies that never end, and replies that arrive in any portions.
class ReplyStreamTest : public QObject {
    Q_OBJECT

    /// Written with single quotes, for legibility.
    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }

    static QByteArray delta(const QByteArray& members)
    {
        return quoted("data: {'choices': [{'delta': {" + members + "}}]}\n\n");
    }

    /// Of the provider that begins the row's name.
    static ChatReply ask(const ScriptedServer& server, int timeoutSeconds)
    {
        const QString provider = QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0);
        HttpClient http;
        return ChatClient({provider.isEmpty() ? u"openai"_s : provider, server.baseUrl(), u"m"_s, 0, 0, timeoutSeconds},
                          {}, {.retries = 0})
            .complete(http, {u"Rules"_s, u"Ten chars."_s}, Progress());
    }

private slots:
    void keepAlivesAreNoOutput_data()
    {
        QTest::addColumn<QByteArray>("endless");
        QTest::addColumn<int>("interval");
        QTest::newRow("openai comments") << ": OPENROUTER PROCESSING\n\n"_ba << 20;
        QTest::newRow("openai a flood of comments") << ": keep-alive\n\n"_ba << 0;
        QTest::newRow("openai a flood of spaces") << " "_ba << 0;
        QTest::newRow("openai empty and blank deltas") << delta("'content': ''") + delta("'content': '\\n'") << 20;
        QTest::newRow("anthropic pings") << quoted("event: ping\ndata: {'type': 'ping'}\n\n") << 20;
        QTest::newRow("gemini counts") << quoted("data: {'usageMetadata': {'promptTokenCount': 7}}\n\n") << 20;
        QTest::newRow("ollama empty lines") << quoted("{'message': {'content': ''}, 'done': false}\n\n") << 20;
    }

    void keepAlivesAreNoOutput()
    {
        QFETCH(QByteArray, endless);
        QFETCH(int, interval);
        const ScriptedServer server(
            [&](const auto&) { return ScriptedServer::Response{.endless = endless, .interval = interval}; });
        const ChatReply reply = ask(server, 1);
        QCOMPARE(reply.outcome, Outcome::Unanswered);
        VERIFY_CONTAINS(reply.error, u"time-out");
    }

    void outputPutsOffTheTimeOut()
    {
        // It takes 30 of these, and so longer than the time-out, to reach the limit.
        const QByteArray event = delta("'content': '" + QByteArray(680, 'x') + "'");
        const ScriptedServer server(
            [&](const auto&) { return ScriptedServer::Response{.endless = event, .interval = 100}; });
        QCOMPARE(ask(server, 2).text.size(), 20'200);
    }

    void aWholeReplyIsKeptThoughTheResponseGoesOn()
    {
        const ScriptedServer server([](const auto&) {
            return ScriptedServer::Response{
                .body = ScriptedServer::stream(u"Hi"_s).body, .endless = ":\n\n", .interval = 20};
        });
        const ChatReply reply = ask(server, 86'400);
        QCOMPARE(reply.outcome, Outcome::Complete);
        QCOMPARE(reply.usage(), TokenUsage({100, 10}));
    }

    void aFloodEndsAtALimit_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("endless");
        QTest::addColumn<int>("kept");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QByteArray& start, const QByteArray& endless, int kept,
                            const char* says) {
            QTest::newRow(name) << quoted(start) << quoted(endless) << kept << fromUtf8(says);
        };
        const QByteArray words = "and again "_ba.repeated(50);
        row("openai text", {}, delta("'content': '" + words + "'"), 20'200, "limit of 20,200 characters");
        row("openai reasoning", {}, delta("'reasoning': '" + words + "'"), 400'000, "limit of 400,000");
        row("openai thinking in the text", delta("'content': '<think>'"), delta("'content': '" + words + "'"), 420'200,
            "limit of 420,200");
        row("openai refusal", {}, delta("'refusal': '" + words + "'"), 0, "refused");
        row("openai one line", "data: {'choices': '", words, 0, "in one piece");
        row("openai one event", {}, "data: " + words + '\n', 0, "in one piece");
        row("openai one value", "[\n", "'" + words + "',\n", 0, "in one piece");
        row("anthropic thinking", {}, "data: {'delta': {'thinking': '" + words + "'}}\n\n", 400'000, "limit of");
        row("gemini text", {}, "data: {'candidates': [{'content': {'parts': [{'text': '" + words + "'}]}}]}\n\n",
            20'200, "limit of");
        row("ollama text", {}, "{'message': {'content': '" + words + "'}, 'done': false}\n", 20'200, "limit of");
    }

    void aFloodEndsAtALimit()
    {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, endless);
        QFETCH(int, kept);
        QFETCH(QString, says);
        const ScriptedServer server(
            [&](const auto&) { return ScriptedServer::Response{.body = start, .endless = endless}; });
        const ChatReply reply = ask(server, 86'400);
        VERIFY_CONTAINS(reply.error, says);
        QCOMPARE(reply.text.size() + reply.reasoning.size(), kept);
        QCOMPARE(reply.outputTokens, kept / 4);
    }

    void anEndlessErrorOrHeadEndsToo()
    {
        ScriptedServer server(
            [](const auto&) { return ScriptedServer::Response{500, "Oops", {}, false, false, 0, "!"}; });
        VERIFY_CONTAINS(ask(server, 86'400).error, u"HTTP 500: Oops!!!");
        server.setScript(
            [](const auto&) { return ScriptedServer::Response{.headers = "X-More: 1\r\n"_ba.repeated(100'000)}; });
        VERIFY_CONTAINS(ask(server, 86'400).error, u"broke off");
    }

    void theLimitsFollowTheDocumentAndTheCaps()
    {
        const Prompt prompt{.user = QString(1000, u'x')};
        QCOMPARE(ReplyLimits::of(prompt, 0, 0).text, 40'000);
        QCOMPARE(ReplyLimits::of(prompt, 100'000, 0).text, 800'000);
        QCOMPARE(ReplyLimits::of(prompt, 100'000, 0).reasoning, 800'000);
        QCOMPARE(ReplyLimits::of(prompt, 99'999'999, 0).text, 4'000'000);
        QCOMPARE(ReplyLimits::of(prompt, 0, 25'000).reasoning, 100'000);
        QCOMPARE(ReplyLimits::of(prompt, 0, 1).reasoning, 40'000);
    }

    void portionsMakeNoDifference_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("openai events") << "\xEF\xBB\xBF" + ScriptedServer::stream(u" 落霞岭 🐙"_s).body;
        QTest::newRow("openai one value") << quoted(
            "\n  \n: wait\n{\r\n  'choices': [\n\n{'message': {'content': ' 落霞岭 🐙'},\n'finish_reason': 'stop'}]}");
        QTest::newRow("gemini a list") << quoted(
            "[{'candidates': [{'content': {'parts': [{'text': ' 落霞岭'}]}}]}\n,\n"
            "{'candidates': [{'content': {'parts': [{'text': ' 🐙'}]}, 'finishReason': 'STOP'}]}\n]");
        QTest::newRow("ollama lines") << quoted(
            "{'message': {'content': ' 落霞岭 🐙'}, 'done': false}\n{'done': true, 'done_reason': 'stop'}");
    }

    void portionsMakeNoDifference()
    {
        QFETCH(QByteArray, body);
        const Provider& provider = providerNamed(QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0));
        for (qsizetype size = 1; size <= body.size(); size += 1 + size / 4) {
            ResponseReader reader(provider, ReplyLimits::of({}, 0, 0));
            for (qsizetype at = 0; at < body.size(); at += size)
                reader.add(viewOf(body.mid(at, size)));
            const ChatReply reply = reader.finish({.status = 200}, {}).reply;
            QCOMPARE(reply.outcome, Outcome::Complete);
            QCOMPARE(reply.text, u" 落霞岭 🐙"_s);
        }
    }
};

REGISTER_TEST(ReplyStreamTest)
#include "ReplyStreamTest.moc"
