#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class CommandsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    QString m_gold = m_box.writeLines(
        u"gold.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s), record(u"b"_s, u"Ildra"_s)});
    QString m_out = m_box.path(u"out.jsonl"_s);

private slots:
    void wrongCallsExitWithTwo()
    {
        for (const QStringList& call : {QStringList{u"scroe"_s},
                                        {u"score"_s, m_gold},
                                        {u"score"_s, m_gold, m_gold, u"--merge-gap"_s, u"-1"_s},
                                        {u"align"_s, m_gold, u"-o"_s, m_out},
                                        {u"align"_s, m_gold, u"--labels"_s, u"A"_s, u"-o"_s, m_gold}}) {
            const CommandResult result = command(call);
            QCOMPARE(result.code, 2);
            QVERIFY(result.out.isEmpty() && !result.err.isEmpty());
        }
        QCOMPARE(command({u"--help"_s}).code, 0);
    }

    void validateReportsByLine()
    {
        QCOMPARE(command({u"validate"_s, m_gold}).out, u"2 records, 2 annotated, 2 spans, 1 label\n"_s);
        const QString ontology = m_box.write(u"o.json"_s, R"({"labels": [{"name": "LOC"}]})");
        const CommandResult result = command({u"validate"_s, m_gold, u"--ontology"_s, ontology});
        QCOMPARE(result.code, 1);
        VERIFY_CONTAINS(result.err, m_gold + u":1: The span [0, 3) PER has a label that is not in the ontology."_s);
        QCOMPARE(command({u"validate"_s, m_gold, u"--ontology"_s, ontology, u"--skip-invalid"_s}).code, 0);
        VERIFY_CONTAINS(command({u"validate"_s, m_box.path(u"absent"_s)}).err, u"Cannot read");
    }

    void scoreGivesNullWhereUndefined()
    {
        const QString prediction = m_box.writeLines(u"p.jsonl"_s, {record(u"b"_s, u"Ildra"_s)});
        const Json json = command({u"score"_s, m_gold, prediction, u"--json"_s}).json();
        QVERIFY(json.at("documents") == 1 && json.at("left_out") == 1 && json.at("failed") == 0);
        QVERIFY(json.at("exact").at("f1").is_null() &&
                json.at("labels").at("PER").at("relaxed").at("recall").is_null());
        VERIFY_CONTAINS(command({u"score"_s, m_gold, m_gold, u"--merge-gap"_s, u"10"_s}).out,
                        u"a perfect model would get an exact F1 of 0.0");
    }

    void alignWritesItsOutputDespiteFailures()
    {
        const QString replies = m_box.writeLines(
            u"r.jsonl"_s, {{{"doc_id", "a"}, {"doc_text", "Osk met Tave"}, {"reply", "<PER>Osk</PER> met <X>Tave</X>"}},
                           {{"doc_id", "b"}, {"doc_text", "Ildra"}, {"reply", nullptr}}});
        QCOMPARE(command({u"align"_s, replies, u"--labels"_s, u"PER, LOC"_s, u"-o"_s, m_out}).code, 1);
        const auto out = readLines(m_out);
        QCOMPARE(listOf(out.at(0)), u"PER 0 3"_s);
        QVERIFY(out.at(0).at("dropped").at(0).at("label") == "X" && out.at(1).at("status") == "failed");
        const Json score = command({u"score"_s, m_gold, m_out, u"--json"_s}).json();
        QVERIFY(score.at("failed") == 1 && score.at("dropped_spans") == 1 && score.at("exact").at("tp") == 1);
    }

    void importsAndExports()
    {
        const QString project = m_box.path(u"p.spanbench"_s);
        const QString name = u"x'; DROP TABLE layers; -- %1"_s;
        QCOMPARE(command({u"import"_s, project, m_box.write(u"bad"_s, "{"), u"--layer"_s, name}).code, 1);
        QVERIFY(!QFile::exists(project));
        QCOMPARE(command({u"import"_s, project, m_gold, u"--layer"_s, name}).code, 0);
        QCOMPARE(command({u"export"_s, project, u"--layer"_s, name, u"-o"_s, m_out}).code, 0);
        QCOMPARE(listOf(readLines(m_out).at(0)), u"PER 0 3, PER 8 12"_s);
        VERIFY_CONTAINS(command({u"export"_s, project, u"--layer"_s, u"nope"_s, u"-o"_s, m_out}).err, name);
        QCOMPARE(command({u"import"_s, project, m_gold, u"--layer"_s, name, u"--dataset"_s, u"second"_s}).code, 0);
        QCOMPARE(command({u"export"_s, project, u"--layer"_s, name, u"-o"_s, m_out}).code, 2);
    }

    void scoresRealDataAsExpected()
    {
        REQUIRE_TEST_DATA();
        const Json expected = Json::parse(viewOf(readBytes(realData(u"expected.json"_s))));
        const auto check = [](const Json& wanted, const Json& got) {
            const Json figures = wanted.flatten();
            for (const auto& [pointer, value] : figures.items())
                QVERIFY2(std::abs(got.at(Json::json_pointer(pointer)).get<double>() - value.get<double>()) < 1e-6,
                         pointer.c_str());
        };
        QCOMPARE(expected.at("score").size(), 5U);
        for (const auto& item : expected.at("score").items()) {
            const QStringList names = fromUtf8(item.key()).split(u' ');
            check(item.value(),
                  command({u"score"_s, realData(names[0] + ".jsonl"_L1), realData(names[1] + ".jsonl"_L1), u"--json"_s})
                      .json());
        }
        for (const auto& item : expected.at("gold_against_itself_after_merge_gap_10").items()) {
            const QString gold = realData(fromUtf8(item.key()) + "/gold.jsonl"_L1);
            check({{"exact", item.value()}, {"ceiling", item.value()}},
                  command({u"score"_s, gold, gold, u"--merge-gap"_s, u"10"_s, u"--json"_s}).json());
        }
    }

    void placesEverySpanOfTheRecordedReplies()
    {
        REQUIRE_TEST_DATA();
        int replies = 0;
        const auto letters = [](QString text) {
            return text.replace(u"&amp;"_s, QString())
                .removeIf([](QChar c) { return !c.isLetterOrNumber(); })
                .toLower();
        };
        for (const auto name : {"gpt35-zero-shot"_L1, "gpt35-few-shot"_L1, "gpt4-zero-shot"_L1}) {
            QCOMPARE(command({u"align"_s, realData(u"vaers/%1.replies.jsonl"_s.arg(name)), u"--labels"_s,
                              u"nervous_AE,other_AE,procedure,investigation"_s, u"-o"_s, m_out})
                         .code,
                     0);
            for (const Json& line : readLines(m_out)) {
                ++replies;
                const QString reply = stringOf(line.at("reply"));
                QCOMPARE(qsizetype(line.at("annotations").size()), reply.count(u"</"_s));
                for (const Json& span : line.at("annotations"))
                    VERIFY_CONTAINS(letters(QString(reply).replace(u'<', u"LT"_s)),
                                    letters(stringOf(span.at("text")) + "LT"_L1));
            }
        }
        QCOMPARE(replies, 858);
    }
};

REGISTER_TEST(CommandsTest)
#include "CommandsTest.moc"
