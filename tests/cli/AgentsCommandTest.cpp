#include "core/runs/agents/AgentSettings.h"
#include "core/runs/method/Passage.h"
#include "core/runs/method/RunSettings.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedAgents.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

using namespace spanbench;
using namespace spanbench::test;

class AgentsCommandTest : public QObject {
    Q_OBJECT
    using Excerpt = ScriptedAgents::Excerpt;

    Sandbox m_box;
    QString m_ontology =
        m_box.write(u"o.json"_s, R"({"structure": "flat", "guidelines": "Take whole names.", "labels": [
        {"name": "PER", "definition": "A person", "examples": ["Quill"]}, "LOC", "ORG"]})");
    CommandResult m_result;

    std::vector<Json> runOn(const ScriptedServer& server, const QString& file, const QString& options = {})
    {
        const QString out = m_box.path(u"out.jsonl"_s);
        QFile::remove(out);
        m_result = command(QStringList{u"run"_s, file, u"--config"_s, u"agents"_s, u"--base-url"_s, server.baseUrl(),
                                       u"--model"_s, u"m"_s, u"--ontology"_s, m_ontology, u"-o"_s, out} +
                           options.split(u' ', Qt::SkipEmptyParts));
        return readLines(out);
    }

    Json runOnText(const ScriptedServer& server, const QString& text, const QString& options = {})
    {
        return runOn(server, m_box.writeLines(u"in.jsonl"_s, {record(u"a"_s, text)}), options).at(0);
    }

    static QString stagesOf(const ScriptedServer& server)
    {
        QStringList stages;
        for (const auto& request : server.requests())
            stages << ScriptedAgents::stageOf(request);
        return stages.join(u' ');
    }

    static ScriptedAgents saying(const QString& reply)
    {
        return {[reply](const Excerpt&) { return reply; }};
    }

private slots:
    void chunksEndWithSentences()
    {
        const Passage passage({{.text = Text(u"Osk sailed far away. Tave stayed at home all day. 他走了。"_s)}});
        const auto chunks = passage.chunks(24, 5);
        QCOMPARE(passage.text().slice(chunks.at(0).own), u"Osk sailed far away. "_s);
        QCOMPARE(passage.text().slice(chunks.at(1).window), u"way. Tave stayed at home all day. 他走了。"_s);
        QCOMPARE(chunks.back().own.end, passage.text().length());
    }

    void mendsAnEntityThatAChunkCuts()
    {
        for (const bool readsContext : {false, true}) {
            const ScriptedServer server(ScriptedAgents{[readsContext](const Excerpt& seen) {
                const QString text = readsContext ? seen.before + seen.passage + seen.after : seen.passage;
                const QString part =
                    QRegularExpression(u"(Copper|Lark|Society)( Lark)?( Society)?"_s).match(text).captured();
                return ScriptedAgents::listing({{part, u"ORG"_s}});
            }});
            QCOMPARE(listOf(runOnText(server, u"We all left the Copper Lark Society at dusk."_s,
                                      u"--chunk 24 --context 8"_s)),
                     u"ORG 16 35"_s);
            QCOMPARE(stagesOf(server), u"extract extract verify"_s);
        }
    }

    void joinsAGroupAndMapsBack()
    {
        const ScriptedServer server(saying(ScriptedAgents::listing(
            {{u"Osk"_s, u"PER"_s}, {u"Ildra Bay"_s, u"LOC"_s}, {u"Ildra"_s, u"PER"_s}, {u"Nowhere"_s, u"LOC"_s}})));
        const auto lines =
            runOn(server, m_box.writeLines(u"in.jsonl"_s, {{{"doc_text", "🦊 Osk left"}, {"group", "g"}},
                                                           {{"doc_text", "for Ildra Bay"}, {"group", "g"}}}));
        QCOMPARE(listOf(lines.at(0)), u"PER 2 5"_s);
        QCOMPARE(listOf(lines.at(1)), u"LOC 4 13"_s);
        QVERIFY(lines[0].at("dropped").at(0).at("text") == "Nowhere");
        QCOMPARE(stagesOf(server), u"extract verify"_s);
    }

    void readsEveryFormOfReply_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("spans");
        QTest::addColumn<QString>("status");
        const auto add = [](const char* name, QString reply, const char* spans, const char* status) {
            QTest::newRow(name) << reply.replace(u'\'', u'"') << fromUtf8(spans) << fromUtf8(status);
        };
        add("fence",
            u"Sure [1]:\n```json\n{'entities': [{'text_span': 'Tave', 'start_char': 99, 'type': 'per'},]}\n```"_s,
            "PER 8 12", "ok");
        add("cut", u"{'entities': [{'text_span': 'Osk', 'type': 'PER'}, {'text_span': 'Ta"_s, "PER 0 3", "partial");
        add("none", u"<think>[]</think>{'entities': []}"_s, "", "ok");
        add("prose", u"I cannot help."_s, "", "failed");
        add("cut early", u"{'entities': ["_s, "", "failed");
        add("sentences", u"[{'id': 1, 'text': 'Osk met Tave', 'label': [[8, 12, 'PER']]}]"_s, "PER 8 12", "ok");
        add("sentences, wrong offsets",
            u"{'sentences': [{'id': 1, 'text': 'x', 'label': [[3, 4, 'PER', 'Tave', 0.5]]}]}"_s, "PER 8 12", "ok");
    }

    void readsEveryFormOfReply()
    {
        QFETCH(QString, reply);
        QFETCH(QString, spans);
        QFETCH(QString, status);
        const Json line = runOnText(ScriptedServer(saying(reply)), u"Osk met Tave"_s);
        QCOMPARE(listOf(line), spans);
        QCOMPARE(stringOf(line.at("status")), status);
    }

    void sendsEveryVariantOfThePrompt()
    {
        const QString examples =
            m_box.writeLines(u"examples.jsonl"_s, {record(u"e"_s, u"Brannock slept."_s, u"PER 0 8"_s)});
        for (const QString& language : {u"en"_s, u"zh"_s}) {
            for (int variant = 0; variant < 12; ++variant) {
                const bool guided = variant % 2 == 1;
                const bool sentences = variant / 2 % 2 == 1;
                const QString confidence = AgentSettings::confidenceNames().at(variant / 4);
                const ScriptedServer server(saying(
                    uR"([{"text_span": "Osk", "type": "PER", "confidence_rank": 4, "confidence_reason": "A name"}])"_s));
                const Json line =
                    runOnText(server, u"Osk left"_s,
                              u"--language %1 --prompt %2 --example-form %3 --confidence %4 --examples %5"_s.arg(
                                  language, guided ? u"guided"_s : u"definitions"_s,
                                  sentences ? u"sentences"_s : u"lists"_s, confidence, examples));
                QVERIFY(line.at("annotations").at(0).at("confidence") == 0.8);
                const Json body = server.requests().front().body;
                const QString system = stringOf(body.at("messages").at(0).at("content"));
                QVERIFY(system.contains(u"PER: A person") && !system.contains(u"{{"));
                QCOMPARE(system.contains(u"类别"), language == u"zh");
                QCOMPARE(system.contains(u"Take whole names."), guided);
                QCOMPARE(system.contains(u"Quill | Brannock"), guided && !sentences);
                QCOMPARE(system.contains(u"[[0,8,\"PER\",\"Brannock\"]]"), guided && sentences);
                QCOMPARE(system.contains(u"confidence"), confidence != u"none");
                QCOMPARE(system.contains(u"confidence_rank"), confidence == u"ranks");
                QVERIFY(body.at("response_format").at("json_schema").at("schema").at("required").at(0) ==
                        (sentences ? "sentences" : "entities"));
            }
        }
    }

    void correctsOnlyWhatWasFlaggedAndStopsWhenClean()
    {
        ScriptedAgents model = saying(ScriptedAgents::listing(
            {{u"Osk"_s, u"PER"_s}, {u"Ildra"_s, u"PER"_s}, {u"gull"_s, u"PER"_s}, {u"Tave"_s, u"PER"_s}}));
        model.verify = [](const Json& item) {
            return item["text_span"] == "Osk" || item["type"] == "LOC"
                       ? Json()
                       : Json{{"issue_type", "label"}, {"description", "Doubtful"}};
        };
        model.correct = [](const Json& item) {
            return item["text_span"] == "Ildra"  ? Json{{"action", "mark"}, {"text_span", "Ildra Bay"}, {"type", "LOC"}}
                   : item["text_span"] == "gull" ? Json{{"action", "remove"}}
                   : item["marked"] == false     ? Json{{"action", "mark"}}
                                                 : Json();
        };
        const ScriptedServer server(model);
        const Json line = runOnText(server, u"Osk saw a gull at Ildra Bay. Tave saw Osk."_s);
        QCOMPARE(listOf(line), u"PER 0 3, LOC 18 27, PER 29 33, PER 38 41"_s);
        QCOMPARE(stagesOf(server), u"extract verify correct verify"_s);
        QCOMPARE(server.requests().at(2).message.count(u"entity_id"), 4);
        VERIFY_CONTAINS(fromUtf8(dumpJson(line.at("annotations").at(1).at("story"))), u"Changed from “Ildra” (PER)");
    }

    void stopsAfterThreeRounds()
    {
        ScriptedAgents model = saying(ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}}));
        model.verify = [](const Json&) { return Json{{"issue_type", "label"}}; };
        model.correct = [](const Json& item) {
            return Json{{"action", "mark"}, {"type", std::array{"LOC", "ORG", "PER"}.at(item["round"].get<int>() - 1)}};
        };
        const ScriptedServer server(model);
        const Json line = runOnText(server, u"Osk left"_s);
        QCOMPARE(stagesOf(server), u"extract verify correct verify correct verify correct"_s);
        VERIFY_CONTAINS(stringOf(line.at("repairs").at(0)), u"still flagged after 3 rounds");
    }

    void flagsOneNameWithTwoLabels()
    {
        ScriptedAgents model =
            saying(ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}, {u"Osk"_s, u"PER"_s}, {u"Osk"_s, u"LOC"_s}}));
        model.correct = [](const Json& item) {
            return Json{{"action", "mark"}, {"type", item["findings"][0]["suggested_fix"]}};
        };
        QCOMPARE(listOf(runOnText(ScriptedServer(model), u"Osk, Osk, Osk"_s)), u"PER 0 3, PER 5 8, PER 10 13"_s);
    }

    void aFailedVerificationKeepsTheSpans()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(ScriptedAgents::stageOf(request) == u"extract"
                                              ? ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}})
                                              : u"Looks fine!"_s);
        });
        const Json line = runOnText(server, u"Osk left"_s);
        QCOMPARE(listOf(line), u"PER 0 3"_s);
        VERIFY_CONTAINS(stringOf(line.at("error")), u"Verification failed");
    }

    void verifiesFarIntoALongText()
    {
        ScriptedAgents model{[](const Excerpt& seen) {
            return seen.passage.contains(u"Osk") ? ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}}) : u"[]"_s;
        }};
        const ScriptedServer server(model);
        runOnText(server, u"Rain fell all day. "_s.repeated(1000) + u"Then Osk woke."_s);
        VERIFY_CONTAINS(server.requests().back().message, u"Then \",\"text_span\":\"Osk\",\"after\":\" woke.");
    }

    void aCapPausesAndNothingIsPaidTwice()
    {
        const ScriptedServer server(saying(ScriptedAgents::listing({{u"Osk"_s, u"PER"_s}})));
        const QString project = u"--project %1 "_s.arg(m_box.path(u"cap.spanbench"_s));
        runOnText(server, u"Osk left"_s, project + u"--input-price 1000 --cost-cap 0.05"_s);
        VERIFY_CONTAINS(m_result.err, u"its cap is $0.0500");
        QCOMPARE(listOf(runOnText(server, u"Osk left"_s, project)), u"PER 0 3"_s);
        runOnText(server, u"Osk left"_s, project + u"--rounds 2"_s);
        VERIFY_CONTAINS(m_result.err, u"2 stored replies");
        QCOMPARE(stagesOf(server), u"extract verify"_s);
        runOnText(server, u"Osk left"_s, project + u"--fresh"_s);
        QCOMPARE(server.requestCount(), 4);
    }

    void aPerfectModelWithWrongOffsetsScoresPerfectly()
    {
        REQUIRE_TEST_DATA();
        const QString path = realData(u"uner-zh/gold.jsonl"_s);
        const std::vector<Json> gold = readLines(path);
        const auto spansFor = [&](const QString& text) {
            return *std::ranges::find(gold, text, [](const Json& line) { return stringOf(line["doc_text"]); });
        };
        const auto isGold = [&](const Json& item) {
            const QString before = stringOf(item["before"]);
            const QString seen = before + stringOf(item["text_span"]) + stringOf(item["after"]);
            const Json& line = *std::ranges::find_if(
                gold, [&](const Json& each) { return stringOf(each["doc_text"]).contains(seen); });
            const qsizetype start = stringOf(line["doc_text"]).indexOf(seen) + before.size();
            return std::ranges::any_of(line["annotations"], [&](const Json& span) {
                return span["start_idx"] == start && span["end_idx"] == start + stringOf(item["text_span"]).size() &&
                       span["label"] == item["type"];
            });
        };
        for (const int error : {-3, 7, 1000}) {
            ScriptedAgents model{[&](const Excerpt& seen) {
                Json list = Json::array();
                const Json line = spansFor(seen.passage);
                for (const Json& span : line["annotations"])
                    list.push_back({{"text_span", Text(seen.passage).slice({span["start_idx"], span["end_idx"]})},
                                    {"start_char", span["start_idx"].get<int>() + error},
                                    {"type", span["label"]}});
                return fromUtf8(dumpJson({{"entities", list}}));
            }};
            model.verify = [&](const Json& item) { return isGold(item) ? Json() : Json{{"issue_type", "guidelines"}}; };
            model.correct = [&](Json item) {
                for (const char* type : {"PER", "LOC", "ORG"}) {
                    item["type"] = type;
                    if (isGold(item))
                        return Json{{"action", "mark"}, {"type", type}};
                }
                return Json{{"action", "remove"}};
            };
            const auto lines = runOn(ScriptedServer(model), path);
            for (size_t i = 0; i < gold.size(); ++i)
                QVERIFY2(listOf(lines.at(i)) == listOf(gold[i]), dumpJson({gold[i], lines[i]}).c_str());
            const Json exact = command({u"score"_s, path, m_box.path(u"out.jsonl"_s), u"--json"_s}).json().at("exact");
            QVERIFY2(exact.at("f1") == 1.0, dumpJson(exact).c_str());
        }
    }
};

REGISTER_TEST(AgentsCommandTest)
#include "AgentsCommandTest.moc"
