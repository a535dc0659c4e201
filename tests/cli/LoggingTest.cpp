#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

class LoggingTest : public QObject {
    Q_OBJECT

private slots:
    void theLogHoldsNoKeyAndNoText()
    {
        const Sandbox box;
        // Servers do quote both in their complaints.
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return request.text.startsWith(u"Osk")
                       ? ScriptedServer::stream(request.text)
                       : ScriptedServer::error(400, "sk-test-0123456789abcdef may not send Tave left");
        });
        const QString file = box.writeLines(
            u"g.jsonl"_s, {record(u"a"_s, u"Osk sailed"_s, u"PER 0 3"_s), record(u"b"_s, u"Tave left"_s)});
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"OPENAI_API_KEY"_s, u"sk-test-0123456789abcdef"_s);
        environment.insert(u"QT_LOGGING_RULES"_s, u"spanbench.*=true"_s);
        environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QStringLiteral(SPANBENCH_PROGRAM),
                      {u"run"_s, file, u"--config"_s, u"zero-shot"_s, u"--base-url"_s, server.baseUrl(), u"--model"_s,
                       u"m"_s, u"-o"_s, box.path(u"out"_s)});
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(server.requestCount(), 2);

        const QString log =
            QString::fromUtf8(program.readAllStandardError()).split(u'\n').filter(u"spanbench."_s).join(u'\n');
        for (const QString& category : {u"spanbench.project:"_s, u"spanbench.run:"_s, u"spanbench.network:"_s})
            VERIFY_CONTAINS(log, category);
        for (const QString& secret : {u"0123456789abcdef"_s, u"Osk"_s, u"Tave"_s})
            QVERIFY2(!log.contains(secret), qPrintable(log));
    }
};

REGISTER_TEST(LoggingTest)
#include "LoggingTest.moc"
