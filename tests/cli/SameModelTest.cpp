#include "tests/support/ModelRuns.h"
#include "tests/support/ScriptedServer.h"

using namespace spanbench;
using namespace spanbench::test;

class SameModelTest : public QObject {
    Q_OBJECT

    /// Of its four spans, one has this origin.
    static std::vector<Json> goldWith(const Json& origin)
    {
        std::vector<Json> gold{record(u"a"_s, u"Osk came on day 1"_s, u"PER 0 3, PER 12 15"_s),
                               record(u"b"_s, u"Osk came on day 2"_s, u"PER 0 3"_s),
                               record(u"c"_s, u"Osk came on day 3"_s, u"PER 0 3"_s)};
        gold[0]["annotations"][0]["suggested_by"] = origin;
        return gold;
    }

private slots:
    void filesAreMatchedByModelOrName_data()
    {
        QTest::addColumn<QString>("origin");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("spans");
        const QString both = uR"({"layers": ["run 1 · agents"], "models": ["big"]})"_s;
        QTest::newRow("name") << uR"({"layers": ["tagger"]})"_s << "tagger"
                              << "" << 1;
        QTest::newRow("other name") << uR"({"layers": ["tagger"]})"_s << "my-tagger"
                                    << "" << 0;
        QTest::newRow("exported name") << both << "myths.run-1-agents"
                                       << "" << 1;
        QTest::newRow("model") << both << "out"
                               << "owner/big" << 1;
        QTest::newRow("name of another model's run") << both << "myths.run-1-agents"
                                                     << "small" << 0;
        QTest::newRow("learner") << uR"({"learner": true})"_s << "out"
                                 << "learner" << 1;
        QTest::newRow("not the learner") << uR"({"learner": true})"_s << "out"
                                         << "big" << 0;
        QTest::newRow("read by the learner") << uR"({"learner": true, "layers": ["x"], "models": ["big"]})"_s << "out"
                                             << "big" << 1;
        QTest::newRow("foreign") << uR"("out")"_s << "out"
                                 << "" << 0;
    }

    void filesAreMatchedByModelOrName()
    {
        QFETCH(QString, origin);
        QFETCH(QString, file);
        QFETCH(QString, model);
        QFETCH(int, spans);
        const Sandbox box;
        std::vector<Json> predicted = goldWith({});
        if (!model.isEmpty())
            predicted[0]["model"] = model;
        const QStringList call{u"score"_s, box.writeLines(u"gold.jsonl"_s, goldWith(parseJson(origin.toStdString()))),
                               box.writeLines(file + u".jsonl"_s, predicted)};
        const CommandResult text = command(call);
        QCOMPARE(text.err, QString());
        QCOMPARE(text.out.contains(u"25.0% of the reference's spans (1 of 4) came from this same model"), spans == 1);
        const Json figures = command(call + QStringList{u"--json"_s}).json().at("from_same_model");
        QCOMPARE(figures.at("spans").get<int>(), spans);
        QCOMPARE(figures.at("share").get<double>(), spans / 4.0);
    }

    void runsExperimentsAndReportsSaySo()
    {
        const ModelRuns runs;
        runs.box().writeLines(u"gold.jsonl"_s, goldWith({{"layers", {"gone"}}, {"models", {"big"}}}));
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(ModelRuns::tagged(request.text), "stop", stringOf(request.body["model"]));
        });
        QCOMPARE(runs.run(server.baseUrl(), u"--model=big"_s).code, 0);
        QCOMPARE(stringOf(readLines(runs.output()).at(0).at("model")), u"big"_s);
        VERIFY_CONTAINS(command({u"score"_s, runs.gold(), runs.output()}).out, u"(1 of 4) came from this same model");
        const QString report = outputOf({u"report"_s, runs.gold(), runs.output()}, runs.box().path(u"r.html"_s));
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(report)), u"(1 of 4) came from this same model");

        QVERIFY(!runs.experiment({{"base_url", server.baseUrl()}, {"model", "small"}}).out.contains(u"same model"));
        VERIFY_CONTAINS(runs.experiment({{"base_url", server.baseUrl()}, {"model", "big"}}).out,
                        u"flatters it\\: gold, M\\: 25.0%");
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(runs.box().path(u"table.csv"_s))), u"Gold from the same model");
    }
};

REGISTER_TEST(SameModelTest)
#include "SameModelTest.moc"
