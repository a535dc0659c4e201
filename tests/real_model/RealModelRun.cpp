#include "tests/ui/Driver.h"

using namespace spanbench;
using namespace spanbench::test;

/// Runs the three configurations from the window against a real server. run.sh starts it; CTest does not.
class RealModelRun : public QObject {
    Q_OBJECT
private slots:
    void runsEachConfiguration()
    {
        const Sandbox box;
        const QString output = qEnvironmentVariable("REAL_OUTPUT");
        const QString sample = qEnvironmentVariable("REAL_SAMPLE");
        Driver user({qEnvironmentVariable("REAL_GOLD"), qEnvironmentVariable("REAL_ONTOLOGY")});
        TRY_SHOWS(user, "documentCount", u"documents");
        for (const QString& configuration : {u"Zero-shot"_s, u"Definitions"_s, u"Few-shot"_s}) {
            user.setUpRun(qEnvironmentVariable("REAL_URL"), configuration);
            user.fill("model", qEnvironmentVariable("REAL_MODEL"));
            user.fill("sample", sample);
            user.fill("concurrency", u"1"_s);
            // A small model may never stop by itself.
            user.fill("maxTokens", u"200"_s);
            user.click("start");
            const QString finished = configuration.toLower() + u"” finished"_s;
            Driver::waitFor(
                [&] { return user.text("status").contains(finished) || user.text("bannerText").contains(u"stopped"); },
                "the run", 4 * 3600 * 1000);
            VERIFY_CONTAINS(user.text("status"), finished);
            QCOMPARE(user.text("scored"), sample + u" scored"_s);
            qInfo().noquote() << configuration << "| exact F1" << user.text("exactF1") << user.text("exactF1Parts")
                              << "| relaxed F1" << user.text("relaxedF1") << "|" << user.text("failed")
                              << user.text("partial") << user.text("dropped");
            QVERIFY(user.window().grab().save(u"%1/%2.png"_s.arg(output, configuration)));
        }
        user.press("Ctrl+Shift+S");
        QFile::remove(output + "/runs.spanbench"_L1);
        user.chooseFile(output + "/runs.spanbench"_L1);
        QTRY_VERIFY(user.window().windowTitle().startsWith(u"runs"));
    }
};

REGISTER_TEST(RealModelRun)
#include "RealModelRun.moc"
