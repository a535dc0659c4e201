#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QFile>
#include <QScopeGuard>

#include <thread>

using namespace spanbench;
using namespace spanbench::test;
using Server = ScriptedServer;

class RunCommandTest : public QObject {
    Q_OBJECT

    static Server::Response perfect(const Server::Request& request)
    {
        return Server::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
    }

    CommandResult run(const QString& url, const QString& more = u"--config zero-shot"_s)
    {
        QFile::remove(out());
        return command(QStringList{u"run"_s, m_gold, u"--provider"_s, u"openai"_s, u"--base-url"_s, url, u"--model"_s,
                                   u"m"_s, u"-o"_s, out()} +
                       QString(more).replace(u'@', m_box->path(u"file"_s)).split(u' '));
    }

    QString out() const { return m_box->path(u"out.jsonl"_s); }
    Json score() const { return command({u"score"_s, m_gold, out(), u"--json"_s}).json(); }

    std::optional<Sandbox> m_box;
    QString m_gold;

private slots:
    void init()
    {
        std::vector<Json> records(20);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Osk and Osk, day %1"_s.arg(i), u"PER 0 3, PER 8 11"_s);
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, records);
    }

    void runsASampleWithExamples()
    {
        const Server server(perfect);
        QCOMPARE(run(server.baseUrl(), u"--config few-shot --sample 6 --seed 4"_s).code, 0);
        QVERIFY(score().at("documents") == 6 && score().at("exact").at("f1") == 1.0);
        const Json sent = server.requests()[0].body;
        QVERIFY(sent.at("temperature") == 0 &&
                stringOf(sent.at("messages").at(0).at("content")).count(u"<PER>Osk</PER> and"_s) == 3);

        m_box->writeLines(u"file"_s, {record({}, u"In Ildra"_s, u"LOC 3 8"_s)});
        QCOMPARE(run(server.baseUrl(), u"--config few-shot --examples @ --preset ssa"_s).code, 0);
        VERIFY_CONTAINS(stringOf(server.requests().back().body.at("messages").at(0).at("content")),
                        u"In <LOC>Ildra</LOC>");
        QCOMPARE(readLines(out()).size(), 20U);
        QCOMPARE(listOf(readLines(out())[0]), u"PER 0 11"_s);
    }

    void sendsAsManyAtOnceAsAsked()
    {
        Server server([](const Server::Request& request) {
            return Server::Response{.body = perfect(request).body, .held = true};
        });
        int waiting = 0;
        std::jthread releaser([&] {
            for (int tries = 0; server.requestCount() < 5 && tries < 1000; ++tries)
                QThread::msleep(10);
            waiting = server.requestCount();
            server.setScript(perfect);
            server.release();
        });
        QCOMPARE(run(server.baseUrl(), u"--config zero-shot --concurrency 5"_s).code, 0);
        releaser.join();
        QCOMPARE(waiting, 5);
    }

    void resumesWithoutPayingTwice()
    {
        qputenv("OPENAI_API_KEY", "sk-test-0123456789abcdef");
        const auto unset = qScopeGuard([] { qunsetenv("OPENAI_API_KEY"); });
        Server server([](const Server::Request& request) {
            if (request.text.endsWith(u"day 2"))
                return Server::stream(u"I cannot."_s);
            return request.text.endsWith(u"day 8") ? Server::error(401, "sk-test-0123456789abcdef has expired")
                                                   : perfect(request);
        });
        const QString call = u"--config definitions --concurrency 1 --project @"_s;
        const CommandResult stopped = run(server.baseUrl(), call);
        QCOMPARE(stopped.code, 1);
        VERIFY_CONTAINS(stopped.err, u"refused the key");
        QCOMPARE(server.requestCount(), 9);
        QVERIFY(server.requests()[0].head.contains("Bearer sk-test"));
        QCOMPARE(score().at("failed").get<double>(), 13);
        QVERIFY(!(readBytes(out()) + readBytes(m_box->path(u"file"_s)) + stopped.err.toUtf8()).contains("sk-test"));

        server.setScript(perfect);
        QCOMPARE(run(server.baseUrl(), call).code, 1);
        QCOMPARE(server.requestCount(), 9 + 12);
        QCOMPARE(run(server.baseUrl(), call + u" --retry-failed"_s).code, 0);
        QCOMPARE(run(server.baseUrl(), call).code, 0);
        QCOMPARE(server.requestCount(), 9 + 12 + 1);
        QCOMPARE(score().at("exact").at("f1").get<double>(), 1.0);
    }

    void stopsWhenNothingCanSucceed()
    {
        const CommandResult dead = run(Server::deadUrl());
        QCOMPARE(dead.code, 1);
        VERIFY_CONTAINS(dead.err, u"Cannot reach");
        QCOMPARE(score().at("failed").get<double>(), 20);

        const Server server([](const auto&) { return Server::error(400, "no model of that name"); });
        VERIFY_CONTAINS(run(server.baseUrl(), u"--config zero-shot --concurrency 1"_s).err, u"in a row");
        QVERIFY(server.requestCount() < 8);
    }

    void anEmptyReplyIsNeverNoSpans()
    {
        const Server server([](const auto&) { return Server::stream({}, "length"); });
        QCOMPARE(run(server.baseUrl(), u"--config zero-shot --sample 1"_s).code, 1);
        VERIFY_CONTAINS(stringOf(readLines(out()).at(0).at("error")), u"output cap");
    }
};

REGISTER_TEST(RunCommandTest)
#include "RunCommandTest.moc"
