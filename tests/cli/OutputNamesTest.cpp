#include "core/base/Files.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QFileInfo>

using namespace spanbench;
using namespace spanbench::test;

/// A file is in the format that its name promises.
class OutputNamesTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_gold;

    QByteArray written(const QStringList& arguments, const QString& name) const
    {
        return readBytes(outputOf(arguments, m_box->path(name)));
    }

    void verifyRefused(const QStringList& arguments, const QString& name) const
    {
        const CommandResult result = command(arguments + QStringList{u"-o"_s, m_box->path(name)});
        VERIFY_CONTAINS(result.err, u"that its name promises");
        QCOMPARE(result.code, 2);
        QVERIFY(!QFileInfo::exists(m_box->path(name)));
    }

private slots:
    void init()
    {
        m_gold = m_box.emplace().writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s),
                                                           record(u"b"_s, u"Osk left"_s, u"PER 0 3"_s)});
    }

    void anExperimentsTable()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
        });
        const Json file = {{"datasets", Json::array({{{"file", "g.jsonl"}}})},
                           {"models", {{"m", {{"base_url", server.baseUrl()}, {"model", "scripted"}}}}},
                           {"configurations", {{"plain", {{"config", "zero-shot"}}}}}};
        const QStringList experiment{u"experiment"_s, m_box->writeLines(u"e.json"_s, {file})};
        verifyRefused(experiment, u"x.xlsx"_s);
        QCOMPARE(server.requestCount(), 0);

        const Json table = Json::parse(viewOf(written(experiment, u"x.json"_s)));
        const Json& row = table.at("rows").at(0);
        QCOMPARE(row.size(), table.at("columns").size());
        QVERIFY2(row.at(0) == "g" && row.at(2).at("value") == 80.0 && row.at(2).at("ci95").at(1) == 100.0,
                 dumpJson(row).c_str());
        QVERIFY(written(experiment, u"x.HTM"_s).startsWith("<!doctype html>"));
        QVERIFY(written(experiment, u"x.MD"_s).startsWith("### "));
        QCOMPARE(written(experiment, u"x.txt"_s), written(experiment, u"x.csv"_s));
    }

    void theEndingChoosesALayersFormat()
    {
        const QStringList convert{u"convert"_s, m_gold};
        for (const auto& [suffix, format] : {std::pair("csv", "csv"),
                                             {"conll", "conll"},
                                             {"XML", "inline"},
                                             {"json", "unified"},
                                             {"txt", "unified"},
                                             {"v2", "unified"}})
            QCOMPARE(written(convert, u"x."_s + fromUtf8(suffix)),
                     written(convert + QStringList{u"--to"_s, fromUtf8(format)}, u"y"_s));

        verifyRefused(convert, u"x.jsonl.gz"_s);
        verifyRefused(convert, u"x.spanbench"_s);
    }

    void aNamedFormatIsWrittenUnderAnyName()
    {
        const auto to = [this](const char* format) {
            return QStringList{u"convert"_s, m_gold, u"--to"_s, fromUtf8(format)};
        };
        QCOMPARE(written(to("csv"), u"x.jsonl"_s), written(to("csv"), u"x.csv"_s));
        QCOMPARE(written(to("doccano"), u"x.json"_s), written(to("doccano"), u"x.jsonl"_s));
        QCOMPARE(written(to("conll"), u"x.tsv"_s), written(to("conll"), u"x.bio"_s));
    }

    void theOtherCommands()
    {
        const QStringList adjudicate{u"adjudicate"_s, m_gold, m_gold, u"--rule"_s, u"majority"_s};
        QCOMPARE(written(adjudicate, u"x.json"_s), written(adjudicate, u"x.jsonl"_s));
        verifyRefused(adjudicate, u"x.csv"_s);
        verifyRefused({u"report"_s, m_gold, m_gold}, u"x.pdf"_s);
        verifyRefused({u"align"_s, m_gold, u"--labels"_s, u"PER"_s}, u"x.xml"_s);
        verifyRefused({u"run"_s, m_gold, u"--config"_s, u"zero-shot"_s, u"--base-url"_s, ScriptedServer::deadUrl(),
                       u"--model"_s, u"m"_s},
                      u"x.csv"_s);
    }
};

REGISTER_TEST(OutputNamesTest)
#include "OutputNamesTest.moc"
