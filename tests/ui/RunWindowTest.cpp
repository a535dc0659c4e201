#include "tests/support/ScriptedServer.h"
#include "tests/ui/WindowDriver.h"

#include <QDirIterator>
#include <QProcess>

using namespace spanbench;
using namespace spanbench::test;
using Server = ScriptedServer;

class RunWindowTest : public QObject {
    Q_OBJECT

    static Server::Response perfect(const Server::Request& request)
    {
        return Server::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
    }

    /// Answers the first three documents, and leaves the others waiting.
    static Server::Response stalling(const Server::Request& request)
    {
        return {.body = perfect(request).body, .held = request.text.back() > u'2'};
    }

    std::optional<Sandbox> m_box;
    QString m_gold;

private slots:
    void init()
    {
        std::vector<Json> records(8);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Old Osk sailed on day %1"_s.arg(i), u"PER 4 7"_s);
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, records);
    }

    void opensRunsCorrectsUndoesReopensAndExports()
    {
        const QByteArray goldBytes = readBytes(m_gold);
        Server server([](const Server::Request& request) {
            const bool first = request.repeat == 0;
            switch (request.text.isEmpty() ? 0 : request.text.back().unicode()) {
            case u'0':
                return first ? Server::error(429, "slow down", "Retry-After: 0.1\r\n") : perfect(request);
            case u'1':
                return first ? Server::error(500, "oops") : perfect(request);
            case u'2':
                return Server::Response{.body = perfect(request).body, .cut = first};
            case u'3':
                return first ? Server::stream(u"I'm sorry, I can't help with that."_s) : perfect(request);
            case u'4':
                return first ? Server::stream({}, "content_filter") : perfect(request);
            case u'5':
                return Server::stream(u"<PER>Old Osk</PER> sailed on day 5"_s);
            default:
                return perfect(request);
            }
        });
        {
            WindowDriver user({m_gold});
            user.waitForDocument(u"d0"_s);
            user.setUpRun(server.baseUrl());
            user.fill("key", u"sk-window-0123456789"_s);
            user.click("testConnection");
            TRY_SHOWS(user, "testResult", u"Connected");
            TRY_SHOWS(user, "preview", u"Old Osk sailed on day 0");
            const QString preview = user.text("preview");
            user.click("start");
            TRY_SHOWS(user, "bannerText", u"8 of 8 documents answered, 2 failed");
            QCOMPARE(user.text("exactF1"), u"71.4"_s); // 5 right, 1 wrong, 3 not found
            QCOMPARE(user.text("failed"), u"2 failed"_s);
            QCOMPARE(server.requestCount(), 1 + 8 + 3);
            const auto requests = server.requests();
            for (const Json& message :
                 std::ranges::find(requests, u"Old Osk sailed on day 0"_s, &Server::Request::text)->body.at("messages"))
                VERIFY_CONTAINS(preview, stringOf(message.at("content")));

            user.click("failed");
            user.waitForDocument(u"d3"_s);
            user.click("view.reply");
            TRY_SHOWS(user, "replyText", u"I'm sorry");
            VERIFY_CONTAINS(user.text("promptText"), u"sailed on day 3");
            user.press("Esc");
            user.click("bannerRemedy");
            TRY_SHOWS(user, "exactF1", u"87.5");
            QCOMPARE(server.requestCount(), 12 + 2);

            user.fill("search", u"error:boundary"_s);
            user.waitForDocument(u"d5"_s);
            user.press("Return N A");
            QCOMPARE(user.text("exactF1"), u"100.0"_s);
            VERIFY_CONTAINS(user.text("asImported"), u"exact 87.5");
            user.press("Del");
            QCOMPARE(user.text("exactF1"), u"93.3"_s);
            user.press("Ctrl+Z");
            QCOMPARE(user.text("exactF1"), u"100.0"_s);
        }
        WindowDriver user({m_gold});
        TRY_SHOWS(user, "exactF1", u"100.0");
        user.press("Ctrl+Shift+Z");
        TRY_SHOWS(user, "exactF1", u"93.3");
        user.press("Ctrl+Z Ctrl+Z");
        TRY_SHOWS(user, "exactF1", u"87.5");
        user.press("Ctrl+Y");
        user.waitForDocument(u"d5"_s);
        QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s)).at(5)), u"PER 0 7"_s);
        QCOMPARE(listOf(user.exportTo(m_box->path(u"out.jsonl"_s), true).at(5)), u"PER 4 7"_s);
        user.press("Ctrl+5 Alt+2");
        QTRY_VERIFY(user.rows("runs").value(0).contains(u"Finished|8 of 8|0|100.0"));

        QCOMPARE(readBytes(m_gold), goldBytes);
        QVERIFY(server.requests().back().head.contains("Bearer sk-window"));
        for (QDirIterator files(m_box->path({}), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!readBytes(files.next()).contains("sk-window"), qPrintable(files.filePath()));
    }

    void showsRepliesAsTheyComeAndPausesOrCancels()
    {
        Server server(stalling);
        WindowDriver user({m_gold});
        user.waitForDocument(u"d0"_s);
        user.setUpRun(server.baseUrl());
        user.fill("concurrency", u"2"_s);
        user.click("start");
        TRY_SHOWS(user, "scored", u"3 scored");
        QTRY_COMPARE(server.requestCount(), 5);
        QCOMPARE(user.text("runProgress"), u"3 of 8"_s);
        user.press("Ctrl+P");
        server.release();
        TRY_SHOWS(user, "runProgress", u"Paused at 5 of 8");
        QCOMPARE(user.text("scored"), u"5 scored"_s);

        user.press("Ctrl+P");
        QTRY_COMPARE(server.requestCount(), 7);
        user.click("run.cancel");
        TRY_SHOWS(user, "status", u"was cancelled: 5 of 8");
        server.setScript(perfect);
        user.setUpRun(server.baseUrl());
        user.click("start");
        user.answer(u"Resume"_s);
        TRY_SHOWS(user, "scored", u"8 scored");
        QCOMPARE(server.requestCount(), 7 + 3);
    }

    void resumesAfterACrash()
    {
        Server server(stalling);
        const QString project = m_box->path(u"p.spanbench"_s);
        QProcess process;
        process.start(QStringLiteral(SPANBENCH_PROGRAM),
                      {u"run"_s, m_gold, u"--config"_s, u"zero-shot"_s, u"--base-url"_s, server.baseUrl(), u"--model"_s,
                       u"m"_s, u"--concurrency"_s, u"1"_s, u"--project"_s, project, u"-o"_s, m_box->path(u"out"_s)});
        QTRY_COMPARE_WITH_TIMEOUT(server.requestCount(), 4, 20000);
        process.kill();
        QVERIFY(process.waitForFinished());

        server.setScript(perfect);
        WindowDriver user({project});
        TRY_SHOWS(user, "bannerText", u"was interrupted");
        TRY_SHOWS(user, "scored", u"3 scored");
        user.click("bannerRemedy");
        TRY_SHOWS(user, "scored", u"8 scored");
        QCOMPARE(server.requestCount(), 4 + 5);
    }

    void aBadKeyStopsTheRunUntilItIsMended()
    {
        const Server server([](const Server::Request& request) {
            return request.head.contains("Bearer right-key") ? perfect(request)
                                                             : Server::error(401, "<b>Invalid</b> API Key");
        });
        WindowDriver user({m_gold});
        user.waitForDocument(u"d0"_s);
        user.setUpRun(Server::deadUrl(), u"Few-shot"_s);
        user.click("testConnection");
        TRY_SHOWS(user, "testResult", u"Cannot reach");
        TRY_SHOWS(user, "runSummary", u"5 documents. About 5 requests");
        user.fill("baseUrl", server.baseUrl());
        user.click("start");
        TRY_SHOWS(user, "bannerText", u"The server refused the key. (HTTP 401: <b>Invalid</b> API Key)");
        QVERIFY(server.requestCount() <= 4);
        user.click("bannerRemedy");
        user.fill("key", u"right-key"_s);
        user.click("resume");
        TRY_SHOWS(user, "scored", u"5 scored");
        QCOMPARE(user.text("exactF1"), u"100.0"_s);
    }

    void previewsAnEditedTemplate()
    {
        WindowDriver user({m_gold});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+R");
        user.click("ssaPreset");
        QCOMPARE(user.text("mergeGap") + user.text("sample"), u"10100"_s);
        user.click("editTemplates");
        user.fill("templateText", u"Use {{lables}}"_s);
        user.click("saveTemplates");
        TRY_SHOWS(user, "templateNote", u"no placeholder “lables”");
        user.fill("templateText", u"Use {{labels}}"_s);
        user.click("saveTemplates");
        TRY_SHOWS(user, "preview", u"Use - <PER>");
    }
};

REGISTER_TEST(RunWindowTest)
#include "RunWindowTest.moc"
