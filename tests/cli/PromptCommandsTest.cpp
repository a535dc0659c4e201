#include "core/runs/method/Templates.h"
#include "tests/support/TeachableModel.h"

#include <QDir>
#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

class PromptCommandsTest : public QObject {
    Q_OBJECT

    QStringList call(const QString& name, const QString& flags, const QString& source = {}) const
    {
        return QStringList{
                   name,         source.isEmpty() ? m_gold : source, u"--base-url"_s, m_server->baseUrl(), u"--model"_s,
                   u"scripted"_s} +
               flags.split(u' ', Qt::SkipEmptyParts);
    }

    CommandResult attemptRun(const QString& flags, const QString& source = {}) const
    {
        return command(call(u"run"_s, flags, source) << u"-o"_s << out());
    }
    QString out() const { return m_box->path(u"out.jsonl"_s); }
    QString lastPrompt() const { return systemPromptOf(m_server->requests().back()); }
    Json scoreOf(const QString& path) const { return command({u"score"_s, m_gold, path, u"--json"_s}).json(); }

    CommandResult experiment(const Json& settings, const Json& configurations, const QStringList& more = {}) const
    {
        const Json json = {{"datasets", Json::array({{{"file", m_gold}}})},
                           {"settings", settings},
                           {"models", {{"m", {{"base_url", m_server->baseUrl()}, {"model", "scripted"}}}}},
                           {"configurations", configurations}};
        return command(
            QStringList{u"experiment"_s, m_box->write(u"grid.json"_s, QByteArray::fromStdString(dumpJson(json)))} +
            more);
    }

    std::optional<Sandbox> m_box;
    std::optional<ScriptedServer> m_server;
    QString m_gold;

private slots:
    void init()
    {
        m_gold = m_box.emplace().writeLines(u"gold.jsonl"_s, voyages());
        m_server.emplace(teachableModel());
    }

    void guidelinesReachThePromptsButNotThePapers()
    {
        const QString ontology =
            " --ontology "_L1 +
            m_box->write(u"o.json"_s,
                         R"({"guidelines": "Never {{examples}}.", "labels": [{"name": "PER"}, {"name": "SHIP"}]})");
        for (const auto& [flags, reach] : {std::pair("definitions", true),
                                           {"few-shot", true},
                                           {"zero-shot", false},
                                           {"few-shot --preset ssa", false}}) {
            QCOMPARE(attemptRun("--split dev --config "_L1 + QLatin1StringView(flags) + ontology).code, 0);
            QCOMPARE(lastPrompt().contains(u"Never {{examples}}."), reach);
        }
        QCOMPARE(attemptRun(u"--config zero-shot --preset ssa --ontology goemotions"_s,
                            m_box->write(u"t.jsonl"_s, R"({"doc_text": "Hello"})"))
                     .code,
                 0);
        QVERIFY(!lastPrompt().contains(u"as a whole"));
    }

    void savedTemplatesAreNamedAndNoPresetTakesThem()
    {
        QDir().mkpath(Templates::savedFolder());
        QFile file(Templates::savedFolder() + "/zero-shot.txt"_L1);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Mine. {{labels}}") > 0 && file.flush());
        VERIFY_CONTAINS(attemptRun(u"--config zero-shot --rule Brief."_s).err, u"your own templates: zero-shot.txt");
        QVERIFY(lastPrompt().startsWith(u"Mine.") && lastPrompt().endsWith(u"- Brief."));
        QCOMPARE(attemptRun(u"--config zero-shot --preset ssa"_s).code, 0);
        QVERIFY(!lastPrompt().contains(u"Mine."));
        QCOMPARE(attemptRun("--config zero-shot --preset ssa --templates "_L1 + Templates::savedFolder()).code, 0);
        QVERIFY(lastPrompt().startsWith(u"Mine."));
    }

    void noExampleIsATestDocumentOrTheDocumentItself()
    {
        std::vector<Json> records = voyages();
        records.erase(records.begin(), records.begin() + 8);
        VERIFY_CONTAINS(
            attemptRun(u"--config few-shot --split dev"_s, m_box->writeLines(u"no-train.jsonl"_s, records)).err,
            u"or of the test split");
        VERIFY_CONTAINS(attemptRun(u"--config few-shot --split dev --pin x1"_s).err, u"x1 is a test document");

        QCOMPARE(attemptRun(u"--config few-shot --split dev --pick similar --shots 1 --pin d3"_s).code, 0);
        QCOMPARE(m_server->requestCount(), 8);
        for (const auto& request : m_server->requests()) {
            const QString system = systemPromptOf(request);
            QCOMPARE(system.contains(u"hail d3"), !request.text.endsWith(u"d3"));
            // The one training document with the same weather.
            VERIFY_CONTAINS(system, request.text.chopped(2) + u't' + request.text.back());
            QCOMPARE(system.count(u"Tagged copy:"), request.text.endsWith(u"d3") ? 1 : 2);
        }
    }

    void examplesCoverTheLabelsAndHaveTheirOwnSeed()
    {
        std::vector<Json> records = voyages();
        records[5]["annotations"].push_back({{"start_idx", 4}, {"end_idx", 8}, {"label", "RARE"}});
        const QString source = m_box->writeLines(u"rare.jsonl"_s, records);
        QSet<QString> prompts;
        for (int seed = 0; seed < 4; ++seed) {
            QCOMPARE(
                attemptRun(
                    u"--config few-shot --split dev --sample 1 --shots 1 --pick coverage --example-seed %1"_s.arg(seed),
                    source)
                    .code,
                0);
            VERIFY_CONTAINS(lastPrompt(), u"<RARE>took</RARE>");
            QCOMPARE(attemptRun(u"--config few-shot --split dev --sample 1 --example-seed %1"_s.arg(seed), source).code,
                     0);
            QCOMPARE(m_server->requests().back().text, m_server->requests().front().text);
            prompts << lastPrompt();
        }
        QCOMPARE(prompts.size(), 4);
    }

    void reasoningAndExtraJsonAreSentAndExported()
    {
        QCOMPARE(
            attemptRun(
                uR"(--config zero-shot --sample 1 --reasoning low --extra {"top_p":0.5,"temperature":null} --with-replies)"_s)
                .code,
            0);
        const Json body = m_server->requests().back().body;
        QVERIFY(body["reasoning_effort"] == "low" && body["top_p"] == 0.5 && !body.contains("temperature"));
        const Json request = readLines(out()).front()["requests"][0];
        QCOMPARE(stringOf(request["system"]), lastPrompt());
        VERIFY_CONTAINS(stringOf(request["reply"]), u"<PER>Osk</PER>");
        QVERIFY(request["parameters"]["top_p"] == 0.5 && request["output_tokens"] > 0);
        for (const QString& extra : {u"[1]"_s, u"{top_p:1}"_s, uR"({"messages":[]})"_s, uR"({"api_key":"k"})"_s})
            QCOMPARE(attemptRun("--config zero-shot --extra "_L1 + extra).code, 2);
    }

    void aLongDocumentGoesInPartsUnlessThePresetForbidsIt()
    {
        const QString sentence = u"😀 Then Osk slept. "_s;
        const QString source =
            m_box->writeLines(u"long.jsonl"_s, {record(u"a"_s, sentence.repeated(2500), u"PER 7 10"_s)});
        VERIFY_CONTAINS(attemptRun(u"--config zero-shot"_s, source).err, u"sent in parts: 1 document");
        QVERIFY(m_server->requestCount() > 5);
        QVERIFY(std::ranges::all_of(m_server->requests(),
                                    [](const auto& request) { return request.text.toUcs4().size() <= 8000; }));
        const Json spans = readLines(out()).front()["annotations"];
        QCOMPARE(spans.size(), 2500U);
        QVERIFY(spans.back()["start_idx"] == 2499 * 18 + 7);
        VERIFY_CONTAINS(attemptRun(u"--config zero-shot --preset ssa"_s, source).err, u"forbids cutting");
        QCOMPARE(m_server->requests().back().text.toUcs4().size(), 45'000);
    }

    void samplesCombineAndResume()
    {
        // Only each document's first reply takes the ship for a person.
        m_server->setScript([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(
                QString(request.text)
                    .replace(u"Osk"_s, u"<PER>Osk</PER>"_s)
                    .replace(u"Heron"_s, request.repeat == 0 ? u"<PER>Heron</PER>"_s : u"<SHIP>Heron</SHIP>"_s));
        });
        const QString flags =
            "--config zero-shot --split dev --samples 4 --temperature 1 --concurrency 1 --project "_L1 +
            m_box->path(u"p.spanbench"_s);
        QCOMPARE(attemptRun(flags + " --token-cap 1"_L1).code, 1);
        QCOMPARE(attemptRun(flags).code, 0);
        QCOMPARE(attemptRun(flags).code, 0);
        QCOMPARE(m_server->requestCount(), 32);
        QVERIFY(scoreOf(out())["exact"]["f1"] == 1.0);
        const Json spans = readLines(out()).front()["annotations"];
        QVERIFY(spans[0]["confidence"] == 1.0 && spans[1]["confidence"] > 0.3 && spans[1]["confidence"] <= 1.0);
    }

    void runsCombineAndAreCompared()
    {
        const QString wrong = outputOf(call(u"run"_s, u"--config zero-shot"_s), m_box->path(u"wrong.jsonl"_s));
        const QString right =
            outputOf(call(u"run"_s, u"--config zero-shot --rule vessel"_s), m_box->path(u"right.jsonl"_s));
        QVERIFY(scoreOf(outputOf({u"combine"_s, wrong, right, m_gold}, out()))["exact"]["f1"] == 1.0);
        const Json gain = command({u"compare"_s, m_gold, wrong, right, u"--split"_s, u"dev"_s, u"--json"_s}).json();
        QVERIFY2(gain["difference"] == 0.5 && gain["documents"] == 8 && gain["fixed"] == 16 && gain["broken"] == 0 &&
                     gain["p"] < 0.05,
                 dumpJson(gain).c_str());

        const std::vector<Json> errors =
            readLines(outputOf({u"errors"_s, m_gold, wrong, u"--split"_s, u"dev"_s}, out()));
        QCOMPARE(errors.size(), 8U);
        QVERIFY(errors[0]["doc_id"] == "d0" && errors[0]["kind"] == "label" && errors[0]["text"] == "Heron" &&
                errors[0]["group_gain"] == 0.5);
        QCOMPARE(stringOf(errors[0]["error_group"]), u"PER in place of SHIP: “heron”"_s);
        const QList<QByteArray> csv =
            readBytes(outputOf({u"errors"_s, m_gold, wrong}, m_box->path(u"errors.csv"_s))).split('\n');
        QVERIFY2(csv.size() == 26 && csv[1].startsWith("t0,1,13,18,Heron,label,SHIP,Heron,"), csv[1]);
    }

    void repeatsAndFreshConfigurationsSendTheirOwnRequests()
    {
        m_server->setScript([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(
                QString(request.text)
                    .replace(u"Osk"_s, u"<PER>Osk</PER>"_s)
                    .replace(u"Heron"_s, request.repeat % 2 == 0 ? u"<PER>Heron</PER>"_s : u"<SHIP>Heron</SHIP>"_s));
        });
        VERIFY_CONTAINS(attemptRun(u"--config zero-shot --split dev --repeats 2"_s).err, u"75.0 ± 35.4");
        const Json fresh = {{"config", "zero-shot"}, {"fresh", true}};
        for (int round = 0; round < 2; ++round) {
            const CommandResult result = experiment(
                {{"split", "dev"}}, {{"a", fresh}, {"b", fresh}, {"c", {{"config", "definitions"}, {"repeats", 2}}}});
            QCOMPARE(m_server->requestCount(), 16 + 32);
            VERIFY_CONTAINS(result.out, u"| a | 50.0");
            VERIFY_CONTAINS(result.out, u"| b | **100.0**");
            VERIFY_CONTAINS(result.out, u"75.0 ± 35.4");
            VERIFY_CONTAINS(result.err, u"c: No label has a definition");
        }
    }

    void aTableGivesTheMergeGapAndNumbersInCsv()
    {
        const QString csv = m_box->path(u"table.csv"_s);
        QCOMPARE(experiment({{"preset", "ssa"}, {"merge_gap", 10}},
                            {{"a", {{"config", "zero-shot"}, {"rules", {"vessel"}}}}}, {u"-o"_s, csv})
                     .code,
                 0);
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(csv)),
                        u"Merge gap,Ceiling,Relaxed less exact,\"m, low\",\"m, "
                        u"high\"\r\ngold,a,100.0,100.0–100.0,10,100.0,0.0,100.0,100.0\r\n");
    }

    void sampledAgentsReadTheirNeighbours()
    {
        std::vector<Json> records = voyages();
        for (Json& each : records)
            each["group"] = "film";
        m_server->setScript([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(request.message.contains(u"Passage:")
                                              ? uR"({"entities": [{"text_span": "Heron", "type": "SHIP"}]})"_s
                                              : uR"({"detailed_findings": []})"_s);
        });
        QCOMPARE(attemptRun(u"--config agents --split dev --sample 1 --chunk 36 --context 400 --preset mythner"_s,
                            m_box->writeLines(u"film.jsonl"_s, records))
                     .code,
                 0);
        const std::vector<Json> lines = readLines(out());
        QCOMPARE(lines.size(), 1U);
        QCOMPARE(listOf(lines.front()), u"SHIP 13 18"_s);
        const auto requests = m_server->requests();
        for (const QString& part : {u"rain d0"_s, u"mist d7"_s, u"from character"_s})
            VERIFY_CONTAINS(requests.front().message, part);
        QVERIFY(!requests.front().message.contains(u" x0"));
        QVERIFY2(requests.back().message.section(u'\n', 0, 0).contains(u"rain d0"),
                 qPrintable(requests.back().message));
    }

    void improveKeepsOnlyWhatHelpsOnUnseenDocuments()
    {
        m_server->setScript(teachableModel(
            {uR"({"rules": ["nonsense"]})"_s, u"I have no idea."_s, uR"(Here: {"rules": ["A vessel is a SHIP."]})"_s}));
        const QString file = m_box->path(u"best.json"_s);
        const QStringList improve =
            call(u"improve"_s, "--config few-shot --teacher wise --tries 4 --concurrency 1 --project "_L1 +
                                   m_box->path(u"p.spanbench"_s))
            << u"-o"_s << file;
        VERIFY_CONTAINS(command(improve + QStringList{u"--token-cap"_s, u"1"_s}).err, u"budget is spent");
        const CommandResult result = command(improve);
        QCOMPARE(result.out, u"A vessel is a SHIP.\n"_s);
        for (const QString& part :
             {u"Try 1. Not kept"_s, u"Try 2. No rules came"_s, u"Try 3. Kept as main v2: F1 went from 50.0 to 100.0"_s})
            VERIFY_CONTAINS(result.err, part);

        QString shown;
        QStringList checked;
        for (const auto& request : m_server->requests()) {
            QVERIFY(!(systemPromptOf(request) + request.message).contains(QRegularExpression(u" x[0-7]"_s)));
            QCOMPARE(request.body["model"] == "wise", asksForRules(request));
            shown += asksForRules(request) ? request.message : QString();
            if (systemPromptOf(request).contains(u"nonsense"))
                checked << request.text;
        }
        QCOMPARE(checked.size(), 4);
        VERIFY_CONTAINS(shown, uR"(it marked "Heron" as PER. Right is "Heron" as SHIP.)");
        QVERIFY(std::ranges::none_of(checked, [&](const QString& text) { return shown.contains(text); }));
        QCOMPARE(m_server->requestCount(), 8 + 3 + 4 + 8);

        QCOMPARE(attemptRun("--split test --prompt-file "_L1 + file).code, 0);
        QVERIFY(scoreOf(out())["exact"]["f1"] == 1.0);
        QCOMPARE(lastPrompt().count(u"Tagged copy:"), 3);
        QCOMPARE(attemptRun("--split test --shots 1 --prompt-file "_L1 + file).code, 0);
        QCOMPARE(lastPrompt().count(u"Tagged copy:"), 1);
        VERIFY_CONTAINS(command(improve + QStringList{u"--split"_s, u"test"_s}).err, u"not improved on the test split");
    }

    void theMatrixOfThousandsOfLabelsShowsTheMostConfused()
    {
        std::vector<Json> gold;
        std::vector<Json> predicted;
        for (int i = 0; i < 5000; ++i) {
            gold.push_back(record(QString::number(i), u"Osk"_s, u"L%1 0 3"_s.arg(i)));
            predicted.push_back(record(QString::number(i), u"Osk"_s, u"L%1 0 3"_s.arg(i == 4998 ? 4999 : i)));
        }
        const QByteArray page = readBytes(outputOf(
            {u"report"_s, m_box->writeLines(u"many.jsonl"_s, gold), m_box->writeLines(u"model.jsonl"_s, predicted)},
            m_box->path(u"r.html"_s)));
        QVERIFY(page.contains("The first 200 of 5,000.") &&
                page.contains("<th>(wrong edges)</th><th>L4998</th><th>L4999</th>"));
    }

    void aFaultyPromptFileIsRefusedByName()
    {
        for (const auto& [content, cause] :
             {std::pair(R"({"config": "zero-shot",})", "line 1"),
              {R"({"rules": []})", "needs a method"},
              {R"({"config": "zero-shot", "rule": ["a"]})", "unknown setting “rule”"},
              {R"({"config": "zero-shot", "rules": [1]})", "list of sentences"},
              {R"({"config": "zero-shot", "base_url": "elsewhere"})", "no part of"},
              {R"({"config": "definitions", "wording": {"labels": {"PER": "A human"}}})", "“definition”"},
              {R"({"config": "tagger"})", "baseline"}}) {
            const CommandResult result = attemptRun("--prompt-file "_L1 + m_box->write(u"bad.json"_s, content));
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.err, u"bad.json");
            VERIFY_CONTAINS(result.err, QString::fromUtf8(cause));
        }
        QCOMPARE(attemptRun({}).code, 2);
        QCOMPARE(m_server->requestCount(), 0);
    }
};

REGISTER_TEST(PromptCommandsTest)
#include "PromptCommandsTest.moc"
