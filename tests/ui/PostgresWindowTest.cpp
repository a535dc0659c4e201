#include "core/team/server/Postgres.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"
#include "tests/ui/WindowDriver.h"

#include <QStandardPaths>

using namespace spanbench;
using namespace spanbench::test;

class PostgresWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theJudgeFollowsTheAnnotatorsLive()
    {
        PostgresServer server({u"ann"_s, u"bo"_s});
        const Sandbox box;
        const SampleRound team(box);
        const auto giveServer = [&](WindowDriver& user, const QString& role) {
            user.fill("server", withoutSecrets(server.connection(role)));
            user.fill("password", PostgresServer::password());
        };
        WindowDriver judge({team.db().path()});
        judge.waitForDocument(u"a"_s);
        judge.press("Ctrl+4 Alt+1 Ctrl+Shift+U");
        giveServer(judge, u"judge"_s);
        judge.fill("roleA", u"ann"_s);
        judge.fill("roleB", u"nobody"_s);
        judge.click("connect");
        TRY_SHOWS(judge, "serverResult", u"no role “nobody”");
        judge.fill("roleB", u"bo"_s);
        judge.click("connect");
        TRY_SHOWS(judge, "serverResult", u"Published");
        judge.press("Esc");
        TRY_SHOWS(judge, "syncStatus", u"Synced");

        for (const QString& role : {u"ann"_s, u"bo"_s}) {
            WindowDriver annotator;
            annotator.press("Ctrl+J");
            giveServer(annotator, role);
            annotator.click("join");
            annotator.waitForDocument(u"a"_s);
            TRY_SHOWS(annotator, "syncStatus", u"Synced");
            if (role == u"bo")
                server.stop();
            annotator.press(role == u"ann" ? "Home 1 Space" : "Home 2 Space");
            if (role == u"bo") {
                TRY_SHOWS(annotator, "syncStatus", u"Offline, 1 waiting");
                server.start();
                TRY_SHOWS(judge, "queueSums", u"1 open");
            }
            QTRY_VERIFY(team.review().voters & 1);
        }
        QCOMPARE(team.board().agreement().documents(), 1);
        QVERIFY(!readBytes(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                           "/spanbench/settings.ini"_L1)
                     .contains("word"));
    }
};

REGISTER_TEST(PostgresWindowTest)
#include "PostgresWindowTest.moc"
