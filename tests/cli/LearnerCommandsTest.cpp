#include "core/project/Suggesting.h"
#include "tests/support/Stories.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// `suggest`, `doubts`, and the learner as a run method.
class LearnerCommandsTest : public QObject {
    Q_OBJECT

    std::vector<Json> output(const QStringList& arguments) { return readLines(outputOf(arguments, out())); }
    QString out() const { return m_box->path(u"out.jsonl"_s); }

    std::optional<Sandbox> m_box;

private slots:
    void init() { m_box.emplace(); }

    void suggestsForTheDocumentsThatAreNotAnnotated()
    {
        auto records = annotatedUpTo(stories(10), 8);
        records[9]["doc_id"] = 9;
        records[9]["mine"] = "kept";
        const QString file = m_box->writeLines(u"g.jsonl"_s, records);
        const auto written = output({u"suggest"_s, file});
        QCOMPARE(written.size(), 2);
        QCOMPARE(listOf(written[1]), u"PER 5 11, LOC 20 26"_s);
        QVERIFY(written[1]["doc_id"] == 9 && written[1]["mine"] == "kept");
        const Json& span = written[1]["annotations"][0];
        QVERIFY(span["confidence"] > 0.3 && span["confidence"] <= 1 && span["suggested_by"]["learner"] == true);

        const QString project = m_box->path(u"p.spanbench"_s);
        QCOMPARE(command({u"import"_s, project, file, u"--layer=mine"_s}).code, 0);
        QVERIFY(output({u"suggest"_s, project + ":mine"_L1}) == written);
        QCOMPARE(command({u"suggest"_s, file, u"-o"_s, file}).code, 2);
        QCOMPARE(command({u"suggest"_s, file, u"--replay=words"_s, u"-o"_s, out()}).code, 2);
    }

    void readsAModelsFile()
    {
        const QString run = m_box->writeLines(u"run.jsonl"_s, stories(46, true));
        for (const auto& [annotated, spans] :
             {std::pair(0, u"PER 5 11, LOC 17 26"_s), {45, u"PER 5 11, LOC 20 26"_s}}) {
            const QString file = m_box->writeLines(u"g.jsonl"_s, annotatedUpTo(stories(46), annotated));
            const Json last = output({u"suggest"_s, file, u"--with"_s, run}).back();
            QCOMPARE(listOf(last), spans);
            QVERIFY(last["annotations"][0]["confidence"].is_number());
        }
    }

    void aReplayNeverSeesTheAnswerFirst()
    {
        const QString file = m_box->writeLines(
            u"g.jsonl"_s,
            {record(u"a"_s, u"Then Osk left.\nThen Osk left.\nThen Osk left."_s, u"PER 5 8, PER 20 23, PER 35 38"_s)});
        const auto replay = [&](const QString& pace) {
            return command({u"suggest"_s, file, u"--replay"_s, pace, u"--json"_s, u"-o"_s, out()}).json();
        };
        QVERIFY(replay(u"documents"_s)["actions_saved"] == 0);
        QCOMPARE(listOf(readLines(out()).at(0)), QString());
        const Json counted = replay(u"sentences"_s);
        QVERIFY(counted["actions_by_hand"] == 6 && counted["actions_with_suggestions"] == 2);
        QCOMPARE(listOf(readLines(out()).at(0)), u"PER 20 23, PER 35 38"_s);
        VERIFY_CONTAINS(command({u"suggest"_s, file, u"--replay=sentences"_s, u"-o"_s, out()}).out,
                        u"Simulated actions saved: 66.7%");
    }

    void labelsWholeDocumentsWithoutAnOntology()
    {
        std::vector<Json> records;
        for (int i = 10; i < 31; ++i)
            records.push_back(record(QString::number(i), (i % 2 ? u"Hm. So sorry, %1"_s : u"Hm. Thank you %1"_s).arg(i),
                                     i % 2 ? u"woe 0 16"_s : u"joy 0 16"_s));
        QCOMPARE(listOf(output({u"suggest"_s, m_box->writeLines(u"g.jsonl"_s, annotatedUpTo(records, 20))}).at(0)),
                 u"joy 0 16"_s);
    }

    void doubtsNeedNoRunAndNoRepeatedString()
    {
        auto records = stories(60);
        records[7]["annotations"][1]["label"] = "PER";
        records[21]["annotations"].erase(0);
        const QString file = m_box->writeLines(u"g.jsonl"_s, records);
        auto doubts = output({u"doubts"_s, file});
        QCOMPARE(doubts.size(), 2);
        std::ranges::sort(doubts, {}, [](const Json& doubt) { return doubt["doc_number"].get<int>(); });
        QVERIFY(doubts[0]["doc_id"] == "d7" && doubts[0]["start_idx"] == 20 && doubts[0]["end_idx"] == 26);
        QCOMPARE(dumpJson(doubts[0]["suggested"]), dumpJson(stories(60)[7]["annotations"].back()).insert(0, "[") + "]");
        VERIFY_CONTAINS(stringOf(doubts[0]["reason"]), u"The learner");
        QVERIFY(doubts[1]["doc_id"] == "d21" && doubts[1]["replaces"].empty());

        VERIFY_CONTAINS(
            stringOf(output({u"doubts"_s, file, m_box->writeLines(u"run.jsonl"_s, stories(60))}).at(0)["reason"]),
            u"“run” agrees");
    }

    void aRunLearnsFromTheTrainingSplitAlone()
    {
        auto records = splitAt(stories(48), 45);
        for (size_t i = 45; i < records.size(); ++i)
            records[i]["annotations"][0]["label"] = "SECRET";
        const QString project = m_box->path(u"p.spanbench"_s);
        const QStringList run{u"run"_s, m_box->writeLines(u"g.jsonl"_s, records), u"--config=learner"_s};
        const auto tagged = output(run + QStringList{u"--split=test"_s});
        QCOMPARE(tagged.size(), 3);
        QCOMPARE(listOf(tagged[2]), u"PER 5 11, LOC 20 26"_s);

        const QStringList kept = run + QStringList{u"--split=test"_s, u"--project"_s, project, u"--with"_s};
        QCOMPARE(
            listOf(output(kept + QStringList{m_box->writeLines(u"gpt.jsonl"_s, stories(48, true)), u"--layer=mended"_s})
                       .at(2)),
            u"PER 5 11, LOC 20 26"_s);
        const Project opened = Project::open(project);
        const SpanOrigin origin = originOfSource(opened, {false, {opened.layers(1).last().id}});
        QVERIFY(origin.learner);
        QCOMPARE(origin.layers, (QStringList{u"mended"_s, u"gpt"_s}));

        VERIFY_CONTAINS(command(kept + QStringList{u"gold"_s, u"-o"_s, out()}).err, u"reads only models' layers");
        VERIFY_CONTAINS(command(kept + QStringList{u"nobody"_s, u"-o"_s, out()}).err, u"no layer “nobody”");
        VERIFY_CONTAINS(command(run + QStringList{u"-o"_s, out()}).err, u"not part of the run");
    }

    void anExperimentHasItAsABaseline()
    {
        const Json file = {
            {"datasets", Json::array({{{"file", m_box->writeLines(u"g.jsonl"_s, splitAt(stories(14), 10))}}})},
            {"configurations", {{"plain", {{"config", "learner"}, {"with", Json::array()}}}}}};
        const QString table =
            outputOf({u"experiment"_s, m_box->write(u"e.json"_s, QByteArray::fromStdString(dumpJson(file))),
                      u"--project"_s, m_box->path(u"p.spanbench"_s)},
                     m_box->path(u"table.md"_s));
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(table)), u"100.0");
    }
};

REGISTER_TEST(LearnerCommandsTest)
#include "LearnerCommandsTest.moc"
