#include "core/analysis/Analysis.h"
#include "core/analysis/Doubts.h"
#include "core/analysis/Scoreboard.h"
#include "core/base/Files.h"
#include "core/base/Random.h"
#include "core/experiments/Experiment.h"
#include "core/report/TableText.h"
#include "core/runs/inline/ReadReply.h"
#include "core/scoring/Statistics.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScriptedServer.h"

#include <QFileInfo>

#include <numeric>
#include <random>
#include <set>

using namespace spanbench;
using namespace spanbench::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Database> m_db;
    Progress m_progress;

    LayerId load(const QString& path, const QString& name)
    {
        return store::importFile(
                   *m_db, {.path = path, .datasetName = u"d"_s, .layerName = name, .readReply = readRecordedReply},
                   m_progress)
            .layer;
    }

    static int sumOf(const ResultTable& table, int column, qsizetype rows = -1)
    {
        int sum = 0;
        for (const QList<Cell>& cells : table.rows.mid(0, rows))
            sum += cells[column].text.toInt();
        return sum;
    }

    PairedCounts pairedCounts(LayerId gold, LayerId first, LayerId second)
    {
        const std::array boards{Scoreboard::compute(*m_db, gold, first, m_progress),
                                Scoreboard::compute(*m_db, gold, second, m_progress)};
        PairedCounts counts;
        for (int i = 0; i < boards[0].score().documents; ++i)
            ++counts[{boards[0].document(i).total(), boards[1].document(i).total()}];
        return counts;
    }

private slots:
    void init() { m_db = store::temporaryProject(); }

    void partsAddUpToTheScore_data()
    {
        QTest::addColumn<QString>("prediction");
        QTest::addColumn<int>("gap");
        QTest::newRow("wnut17") << u"arcada.jsonl"_s << 0;
        QTest::newRow("vaers") << u"gpt35-zero-shot.replies.jsonl"_s << 10;
    }

    void partsAddUpToTheScore()
    {
        REQUIRE_TEST_DATA();
        QFETCH(QString, prediction);
        QFETCH(int, gap);
        const QString gold = realData(fromUtf8(QTest::currentDataTag()) + "/gold.jsonl"_L1);
        const QString path = QFileInfo(gold).dir().filePath(prediction);
        const AnalysisRequest request{load(gold, u"gold"_s), load(path, u"model"_s)};
        m_db->run("UPDATE layers SET merge_gap = ? WHERE id = ?", gap, request.prediction);
        const Json score =
            command({u"score"_s, gold, path, u"--json"_s, u"--merge-gap"_s, QString::number(gap)}).json();
        const int right = score["exact"]["tp"];
        const int given = right + score["exact"]["fn"].get<int>();
        const int predicted = right + score["exact"]["fp"].get<int>();

        const AnalysisResult errors = analyseErrors(*m_db, request, m_progress);
        VERIFY_CONTAINS(errors.summary, intervalText(Interval{score["exact"]["ci95"][0], score["exact"]["ci95"][1]}));
        for (int kind = 0; kind < std::ssize(errorKinds); ++kind) {
            const int count = score["errors"][errorKindKey(errorKinds[kind]).toStdString()];
            const QList<Cell>& cells = errors["causes"].rows[kind];
            QCOMPARE(cells[1].places.size(), count);
            QCOMPARE(std::accumulate(cells.begin() + 2, cells.end(), 0,
                                     [](int sum, const Cell& cell) { return sum + cell.text.toInt(); }),
                     count);
            QCOMPARE(sumOf(errors["labels"], 6 + kind), count);
        }
        QCOMPARE(sumOf(errors["losses"], 1, 1), right);
        QCOMPARE(sumOf(errors["losses"], 1), given);
        QCOMPARE(errors["losses"].rows[4][1].places.isEmpty(), gap == 0);
        QCOMPARE(sumOf(errors["drift"], 2), score["errors"]["boundary"].get<int>());

        const ResultTable matrix = analyseConfusions(*m_db, request, m_progress)["matrix"];
        for (int i = 2; i < matrix.rows.size(); ++i) {
            const Json own = score["labels"][matrix.rows[i][0].text.toStdString()]["exact"];
            QCOMPARE(matrix.rows[i][i + 1].text.toInt(), own["tp"].get<int>());
            QCOMPARE(sumOf(matrix, i + 1), own["tp"].get<int>() + own["fp"].get<int>());
            QCOMPARE(std::accumulate(matrix.rows[i].begin(), matrix.rows[i].end(), 0,
                                     [](int sum, const Cell& cell) { return sum + int(cell.places.size()); }),
                     own["tp"].get<int>() + own["fn"].get<int>());
        }
        const AnalysisResult breakdowns = analyseBreakdowns(*m_db, request, m_progress);
        for (const char* id : {"spanLength", "documentLength", "position"})
            QCOMPARE(std::pair(sumOf(breakdowns[id], 4), sumOf(breakdowns[id], 5)), std::pair(given, predicted));
    }

    void keepsLossesApartAndTracesTheThreshold()
    {
        const Sandbox box;
        Json training = record(u"t"_s, u"Osk"_s, u"PER 0 3"_s);
        training["split"] = "train";
        Json sure = record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 4 7, PER 8 12"_s);
        for (int i = 0; i < 3; ++i)
            sure["annotations"][i]["confidence"] = std::array{0.9, 0.2, 0.4}[i];
        const Json failed = {{"doc_id", "b"}, {"status", "failed"}, {"annotations", Json::array()}};
        const AnalysisRequest request{
            load(box.writeLines(u"g"_s, {training, record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s),
                                         record(u"b"_s, u"Tave"_s, u"PER 0 4"_s)}),
                 u"g"_s),
            load(box.writeLines(u"m"_s, {sure, failed}), u"m"_s)};
        const AnalysisResult breakdowns = analyseBreakdowns(*m_db, request, m_progress);
        VERIFY_CONTAINS(asMarkdown(breakdowns["threshold"]),
                        u"| 0.2 | 66.7 | 66.7 | 66.7 | 3 | 3 |\n| 0.3 | 80.0 | 100.0 | 66.7 | 3 | 2 |");
        VERIFY_CONTAINS(asMarkdown(breakdowns["seen"]), u"| seen | 100.0 | 100.0 | 100.0 | 1 | 1 |\n| unseen | 50.0 |");
        m_db->run("UPDATE layers SET min_confidence = 50");
        VERIFY_CONTAINS(asCsv(analyseErrors(*m_db, request, m_progress)["causes"]),
                        u"own,Failed or cut replies,Threshold\r\nMissed,2,0,1,1\r\n");
    }

    void agreesWithSciPy()
    {
        REQUIRE_TEST_DATA();
        const AnalysisRequest request{load(realData(u"wnut17/gold.jsonl"_s), u"g"_s),
                                      load(realData(u"wnut17/arcada.jsonl"_s), u"a"_s),
                                      load(realData(u"wnut17/uh_ritual.jsonl"_s), u"b"_s)};
        const Interval first =
            f1Interval({Scoreboard::compute(*m_db, request.reference, request.prediction, m_progress).score().tallies})
                .value();
        const PairedTest test =
            pairedTest({pairedCounts(request.reference, request.prediction, request.second)}).value();
        // From tests/reference/intervals.py. The bounds are those of sampling.
        for (const auto& [ours, theirs] : {std::pair(first.low, 0.3670),
                                           {first.high, 0.4325},
                                           {test.interval.low, -0.0083},
                                           {test.interval.high, 0.0461}})
            QVERIFY2(std::abs(ours - theirs) < 0.0015, qPrintable(QString::number(ours)));
        QVERIFY2(std::abs(test.p - 0.1744) < 0.015, qPrintable(QString::number(test.p)));

        const ResultTable changes = analyseTwoRuns(*m_db, request, m_progress)["changes"];
        QCOMPARE(changes.rows[0][1].text.toInt() - changes.rows[2][1].text.toInt(), 355 - 373);
        QCOMPARE(changes.rows[3][1].text.toInt() - changes.rows[1][1].text.toInt(), (617 - 355) - (787 - 373));
    }

    void manyLikeDocumentsGiveTheBinomialInterval()
    {
        const Interval found = f1Interval({{{{1, 1, 1, 1}, 500'000}, {{1, 1, 0, 0}, 500'000}}}).value();
        QVERIFY(std::abs(found.low - (0.5 - 1.96 * 0.0005)) < 5e-5 &&
                std::abs(found.high - (0.5 + 1.96 * 0.0005)) < 5e-5);
        QVERIFY(!f1Interval({{{Tally(), 5}}}));
    }

    void rejectsFivePerCentOfTrueNulls()
    {
        std::mt19937 random(7);
        int rejected = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            PairedCounts documents;
            for (int i = 0; i < 100; ++i) {
                const int spans = int(random() % 4);
                const unsigned skill = 30 + random() % 60;
                const auto run = [&] {
                    Tally tally{spans, int(random() % 2)};
                    for (int span = 0; span < spans; ++span)
                        tally.add(random() % 100 < skill ? Tally{0, 1, 1, 1} : Tally());
                    return tally;
                };
                ++documents[{run(), run()}];
            }
            rejected += pairedTest({documents}, Matching::Exact, 499).value().isSignificant();
        }
        qInfo("Rejected %d of 2000", rejected);
        QVERIFY(rejected > 70 && rejected < 125);
    }

    void doubtsFindPlantedErrors()
    {
        REQUIRE_TEST_DATA();
        const QStringList labels{u"person"_s,  u"location"_s,    u"group"_s,
                                 u"product"_s, u"corporation"_s, u"creative-work"_s};
        int hits = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            init();
            std::vector<Json> records = readLines(realData(u"wnut17/gold.jsonl"_s));
            std::vector<std::pair<int, Json*>> spans;
            for (int i = 0; i < std::ssize(records); ++i) {
                for (Json& span : records[i]["annotations"])
                    spans.emplace_back(i, &span);
            }
            seededShuffle(spans, seed);
            std::set<std::pair<int, int>> planted;
            for (int i = 0; i < 22; ++i) {
                Json& span = *spans[i].second;
                span["label"] = labels[(labels.indexOf(stringOf(span["label"])) + 1 + (i + seed) % 5) % 6];
                planted.emplace(spans[i].first, span["start_idx"]);
            }
            const Sandbox box;
            const LayerId gold = load(box.writeLines(u"g.jsonl"_s, records), u"gold"_s);
            for (const QString& name : {u"arcada"_s, u"spinningbytes"_s, u"uh_ritual"_s})
                load(realData(u"wnut17/%1.jsonl"_s.arg(name)), name);
            const std::vector<Doubt> doubts = findDoubts(*m_db, gold, m_progress);
            hits += int(std::count_if(doubts.begin(), doubts.begin() + 20, [&](const Doubt& doubt) {
                return !doubt.removed.empty() && planted.contains({doubt.document, doubt.removed[0].start});
            }));
        }
        qInfo("Planted among the first 20: %d of 200", hits);
        QVERIFY(hits >= 40);
    }

    void usersTextStaysTextInEveryExport()
    {
        const Sandbox box;
        const QString nasty = u"=<script>a|b</script> \\end{x} 5% & %2 _#$"_s;
        Json missed = record(u"<img src=x>"_s, nasty, {});
        Json empty = missed;
        missed["annotations"].push_back({{"start_idx", 0}, {"end_idx", nasty.size()}, {"label", "<b>*"}});
        const AnalysisRequest request{load(box.writeLines(u"g.jsonl"_s, {missed}), u"<i>"_s),
                                      load(box.writeLines(u"m.jsonl"_s, {empty}), u"<u>"_s)};
        const ResultTable table = analyseStrings(*m_db, request, m_progress)["missed"];
        VERIFY_CONTAINS(asCsv(table), u"\n\"'=<script>");
        VERIFY_CONTAINS(asMarkdown(table), u"=\\<script\\>a\\|b");
        VERIFY_CONTAINS(asLatex(table), u"\\textbackslash{}end\\{x\\} 5\\% \\& \\%2 \\_\\#\\$ & ");
        writeReport(*m_db, request, box.path(u"r.html"_s), m_progress);
        const QString html = readTextFile(box.path(u"r.html"_s));
        VERIFY_CONTAINS(html, u"<mark>=&lt;script&gt;a|b&lt;/script&gt; \\end{x} 5% &amp; %2");
        for (const char* tag : {"<script", "<img", "<b>*", "<i>", "<u>"})
            QVERIFY2(!html.contains(fromUtf8(tag)), tag);
    }

    void anExperimentFileRunsAndResumes()
    {
        const Sandbox box;
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            return ScriptedServer::stream(QString(request.text).replace(u"Osk"_s, u"<PER>Osk</PER>"_s));
        });
        box.writeLines(u"g.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s)});
        Json file = {{"datasets", Json::array({{{"file", "g.jsonl"}}})},
                     {"models", {{"m", {{"base_url", server.baseUrl()}, {"model", "scripted"}}}}},
                     {"configurations", {{"plain", {{"config", "zero-shot"}}}}}};
        for (int again = 0; again < 2; ++again) {
            const CommandResult result =
                command({u"experiment"_s, box.writeLines(u"e.json"_s, {file}), u"-o"_s, box.path(u"t.tex"_s)});
            VERIFY_CONTAINS(result.out + result.err, u"| g | plain | 66.7 (66.7–66.7) |");
            QCOMPARE(server.requestCount(), 1);
        }
        VERIFY_CONTAINS(readTextFile(box.path(u"t.tex"_s)), u"g & plain & 66.7");
        file["settings"] = {{"smaple", 5}};
        VERIFY_CONTAINS(command({u"experiment"_s, box.writeLines(u"e.json"_s, {file})}).err,
                        u"unknown setting “smaple”");
        QCOMPARE(sweepOf({{"config", {"agents"}}, {"chunk", {100, 200}}, {"guided", {true, false}}}).last().name,
                 u"K 200, C 200, definitions, lists, confidence continuous"_s);
    }
};

REGISTER_TEST(AnalysisTest)
#include "AnalysisTest.moc"
