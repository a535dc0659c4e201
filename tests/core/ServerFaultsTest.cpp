#include "core/llm/ChatClient.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QFile>
#include <QProcess>
#include <QScopeGuard>

using namespace spanbench;
using namespace spanbench::test;

/// A fault gets its true cause, and is tried again just as long as that can help.
class ServerFaultsTest : public QObject {
    Q_OBJECT

    /// Written with single quotes, for legibility.
    static ScriptedServer::Response answer(QByteArray body, int status = 200)
    {
        return {status, body.replace('\'', '"')};
    }

    /// With the usual retries, a thousand times as fast.
    static ChatReply ask(const QString& url, const QString& provider = u"openai"_s)
    {
        RetryPolicy policy;
        for (double* seconds : {&policy.firstWaitSeconds, &policy.longestWaitSeconds, &policy.rateLimitSeconds})
            *seconds /= 1000;
        HttpClient http;
        return ChatClient({provider, url, u"m"_s}, {}, policy).complete(http, {u"Rules"_s, u"Words"_s}, Progress());
    }

    static QByteArray openssl(const QString& folder, const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(u"openssl"_s, arguments.split(u' '));
        if (!process.waitForFinished() || process.exitCode() != 0)
            throw Error(Error::Unexpected, u"openssl failed: "_s + QString::fromUtf8(process.readAllStandardError()));
        return process.readAllStandardOutput();
    }

private slots:
    void aWrappedErrorIsRead_data()
    {
        QTest::addColumn<QByteArray>("error");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("refused");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QByteArray& error, int status, const QByteArray& refused,
                            const char* says) { QTest::newRow(name) << error << status << refused << fromUtf8(says); };
        const QByteArray routed = "{'error': {'message': 'Provider returned error', 'code': 400, 'metadata': {'raw': ";
        const QByteArray wrapped =
            routed + R"('{\n \'error\': {\'message\': \'Unsupported value\', \'param\': \'temperature\'}}'}}})";
        row("OpenRouter, JSON in a string", wrapped, 400, "temperature", "Provider returned error: Unsupported value)");
        row("OpenRouter, under 200", wrapped, 200, "temperature", "Unsupported value");
        row("OpenRouter, words", routed + "'invalid temperature: only 1'}}}", 400, "temperature", "only 1");
        row("OpenRouter, an object", routed + "{'message': 'No streaming'}}}}", 400, "stream", "No streaming");
        // The input that is echoed must not be taken for the complaint.
        const QByteArray fields =
            "[{'type': 'extra_forbidden', 'loc': ['body', 'stream_options'], 'msg': 'Extra inputs are not "
            "permitted', 'input': 'a high temperature'}]";
        const char* complaint = "body.stream_options Extra inputs are not permitted)";
        row("Mistral, an object",
            "{'object': 'error', 'message': {'detail': " + fields + "}, 'type': 'invalid_request_error'}", 422,
            "stream_options", complaint);
        row("Mistral, a list", "{'object': 'Error', 'message': " + fields + ", 'code': 3001}", 422, "stream_options",
            complaint);
        row("FastAPI", "{'detail': " + fields + "}", 422, "stream_options", complaint);
    }

    void aWrappedErrorIsRead()
    {
        QFETCH(QByteArray, error);
        QFETCH(int, status);
        QFETCH(QByteArray, refused);
        QFETCH(QString, says);
        ScriptedServer server([&](const ScriptedServer::Request& request) {
            return request.body.contains(refused.constData()) ? answer(error, status) : ScriptedServer::stream(u"ok"_s);
        });
        QCOMPARE(ask(server.baseUrl()).outcome, Outcome::Complete);
        QCOMPARE(server.requestCount(), 2);
        server.setScript([&](const auto&) { return answer(error, status); });
        VERIFY_CONTAINS(ask(server.baseUrl()).error, says);
    }

    void aRateLimitIsTriedForOverAMinute_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("error");
        QTest::addColumn<bool>("lifts");
        const auto quota = [](const QByteArray& message) {
            return "{'error': {'type': 'insufficient_quota', 'code': 'insufficient_quota', 'message': '" + message +
                   "'}}";
        };
        const QByteArray exceeded = "You exceeded your current quota, please check your plan and billing details.";
        const QString dashScope = u"/compatible-mode/v1"_s;
        QTest::newRow("plain") << u"/v1"_s << "{'error': {'code': 'rate_limit_exceeded'}}"_ba << true;
        QTest::newRow("DashScope, by its address") << dashScope << QByteArray(quota(exceeded)) << true;
        QTest::newRow("DashScope, by its link")
            << u"/v1"_s
            << QByteArray(quota(exceeded +
                                " For details, see: https://help.aliyun.com/zh/model-studio/error-code#token-limit"))
            << true;
        QTest::newRow("DashScope's free quota")
            << dashScope << QByteArray(quota("Free allocated quota exceeded.")) << false;
        QTest::newRow("OpenAI's empty account") << u"/v1"_s << QByteArray(quota(exceeded)) << false;
    }

    void aRateLimitIsTriedForOverAMinute()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, error);
        QFETCH(bool, lifts);
        ScriptedServer server([&](const auto&) { return answer(error, 429); });
        const ChatReply reply = ask(server.baseUrl().replace(u"/v1"_s, path));
        VERIFY_CONTAINS(reply.error, lifts ? u"rate limit"_s : u"no credit"_s);
        // Waits of 0.5, 1, 2 and 4 s, and then 8 s each, less up to a quarter, add up to 90 s in 15 to 19 steps.
        QVERIFY2(lifts ? reply.attempts >= 16 && reply.attempts <= 20 : reply.attempts == 1,
                 qPrintable(QString::number(reply.attempts)));
    }

    void aRateLimitUsesUpNoOtherRetries()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return request.repeat < 14 ? ScriptedServer::error(request.repeat < 12 ? 429 : 500, "Later")
                                       : ScriptedServer::stream(u"ok"_s);
        });
        QCOMPARE(ask(server.baseUrl()).outcome, Outcome::Complete);
    }

    void aFinishReasonGivesItsCause_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QByteArray& body, Outcome outcome, const char* says) {
            QTest::newRow(name) << body << outcome << fromUtf8(says);
        };
        const auto gemini = [](const QByteArray& reason) {
            return QByteArray("{'candidates': [{'finishReason': '" + reason + "', 'finishMessage': 'Why'}]}");
        };
        const auto anthropic = [](const QByteArray& reason, const QByteArray& text = {}) {
            return QByteArray("{'content': [{'text': '" + text + "'}], 'stop_reason': '" + reason + "'}");
        };
        using enum Outcome;
        row("gemini cap", gemini("MAX_TOKENS"), CutShort, "Raise the cap");
        row("gemini other", gemini("OTHER"), CutShort, "the reason “OTHER: Why”");
        row("gemini malformed", gemini("MALFORMED_RESPONSE"), Rejected, "malformed (MALFORMED_RESPONSE: Why)");
        row("gemini filter", gemini("MODEL_ARMOR"), Refused, "MODEL_ARMOR");
        row("gemini account", gemini("PUP_LIMITED_DISABLED"), Fatal, "this account");
        row("anthropic schema", anthropic("schema_enforcement_failed", "{}"), Rejected, "does not fit the schema");
        row("anthropic window", anthropic("model_context_window_exceeded"), CutShort, "context window");
        row("anthropic unknown", anthropic("sunspots"), CutShort, "“sunspots”");
        row("openai unknown", ScriptedServer::stream({}, "tool_calls").body, CutShort, "“tool_calls”");
        row("openai none", ScriptedServer::stream({}, nullptr).body, CutShort, "gave no reason");
        row("openai error in the choice",
            "{'choices': [{'finish_reason': 'error', 'error': {'code': 502, 'message': 'Gone'}}]}", Unanswered, "Gone");
        row("ollama unknown", "{'done': true, 'done_reason': 'unload'}", CutShort, "“unload”");
    }

    void aFinishReasonGivesItsCause()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, says);
        const ScriptedServer server([&](const auto&) { return answer(body); });
        const ChatReply reply = ask(server.baseUrl(), QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0));
        QTEST(reply.outcome, "outcome");
        VERIFY_CONTAINS(reply.lackOfText(), says);
    }

    void trustsTheCertificatesThatTheEnvironmentNames()
    {
        const Sandbox box;
        openssl(
            box.path({}),
            u"req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert"_s);
        const QString certificate = box.path(u"cert"_s);
        const QByteArray hash = openssl(box.path({}), u"x509 -noout -hash -in cert"_s).trimmed();
        QVERIFY(QFile::copy(certificate, box.path(QString::fromLatin1(hash) + u".0"_s)));
        const ScriptedServer server([](const auto&) { return ScriptedServer::stream(u"ok"_s); },
                                    box.write(u"both"_s, readBytes(certificate) + readBytes(box.path(u"key"_s))));
        const auto askWith = [&](const QByteArray& variable, const QString& path) {
            const QProcessEnvironment before = QProcessEnvironment::systemEnvironment();
            const QByteArrayList variables{"CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR"};
            const auto restore = qScopeGuard([&] {
                for (const QByteArray& each : variables)
                    qputenv(each.constData(), QFile::encodeName(before.value(QString::fromLatin1(each))));
            });
            for (const QByteArray& each : variables)
                qputenv(each.constData(), each == variable ? QFile::encodeName(path) : QByteArray());
            return ask(server.baseUrl());
        };

        const ChatReply untrusted = askWith({}, {});
        QVERIFY(untrusted.outcome == Outcome::Fatal && untrusted.attempts == 1);
        VERIFY_CONTAINS(untrusted.error, u"The certificate of 127.0.0.1");
        VERIFY_CONTAINS(askWith("SSL_CERT_FILE", box.path(u"absent"_s)).error,
                        u"SSL_CERT_FILE="_s + box.path(u"absent"_s));
        QCOMPARE(server.requestCount(), 0);
        QCOMPARE(askWith("SSL_CERT_FILE", certificate).text, u"ok"_s);
        QCOMPARE(askWith("CURL_CA_BUNDLE", certificate).text, u"ok"_s);
        QCOMPARE(askWith("SSL_CERT_DIR", box.path({})).text, u"ok"_s);
    }
};

REGISTER_TEST(ServerFaultsTest)
#include "ServerFaultsTest.moc"
