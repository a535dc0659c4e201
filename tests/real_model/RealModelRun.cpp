#include "tests/ui/WindowDriver.h"

#include <QCheckBox>

using namespace spanbench;
using namespace spanbench::test;

/// Runs some methods from the window against a real server. run.sh starts it; CTest does not.
class RealModelRun : public QObject {
    Q_OBJECT
private slots:
    void runsEachMethod()
    {
        const Sandbox box;
        const QString output = qEnvironmentVariable("REAL_OUTPUT");
        const QString sample = qEnvironmentVariable("REAL_SAMPLE");
        WindowDriver user({qEnvironmentVariable("REAL_GOLD"), qEnvironmentVariable("REAL_ONTOLOGY")});
        TRY_SHOWS(user, "documentCount", u"document");
        for (const QString& configuration : qEnvironmentVariable("REAL_METHODS").split(u',')) {
            user.press("Ctrl+R");
            user.choose("configuration", configuration);
            user.choose("provider", qEnvironmentVariable("REAL_PROVIDER"));
            if (!qEnvironmentVariableIsEmpty("REAL_URL"))
                user.fill("baseUrl", qEnvironmentVariable("REAL_URL"));
            if (configuration == u"Agents")
                user.choose("agentPrompt", u"Definitions"_s);
            else if (!qEnvironmentVariableIsEmpty("FORCED") && !user.find<QCheckBox>("forcedCopy")->isChecked())
                user.click("forcedCopy");
            user.fill("model", qEnvironmentVariable("REAL_MODEL"));
            user.fill("sample", sample);
            user.fill("concurrency", u"1"_s);
            // A small model may never stop by itself.
            user.fill("maxTokens", configuration == u"Agents" ? u"400"_s : u"200"_s);
            user.click("start");
            const QString finished = configuration.toLower() + u"” finished"_s;
            WindowDriver::waitFor(
                [&] { return user.text("status").contains(finished) || user.text("bannerText").contains(u"stopped"); },
                "the run", 4 * 3600 * 1000);
            VERIFY_CONTAINS(user.text("status"), finished);

            qInfo().noquote() << configuration << user.text("scored") << "| exact F1" << user.text("exactF1")
                              << user.text("exactF1Parts") << "| relaxed F1" << user.text("relaxedF1") << "|"
                              << user.text("failed") << user.text("partial") << user.text("dropped");
            QVERIFY(user.window().grab().save(u"%1/%2.png"_s.arg(output, configuration)));
            if (configuration != u"Agents")
                continue;
            user.press("Ctrl+5 Alt+2");
            TRY_SHOWS(user, "stage4", u"F1");
            for (const char* stage : {"stage0", "stage1", "stage2", "stage3", "stage4"})
                qInfo().noquote() << user.text(stage).replace(u'\n', u" | "_s);
            QVERIFY(user.window().grab().save(output + "/stages.png"_L1));
        }
        user.press("Ctrl+Shift+S");
        QFile::remove(output + "/runs.spanbench"_L1);
        user.chooseFile(output + "/runs.spanbench"_L1);
        QTRY_VERIFY(user.window().windowTitle().startsWith(u"runs"));
    }
};

REGISTER_TEST(RealModelRun)
#include "RealModelRun.moc"
