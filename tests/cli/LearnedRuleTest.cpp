#include "tests/support/Crowd.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

/// `adjudicate --rule learned`.
class LearnedRuleTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;

    QString out() const { return m_box->path(u"out.jsonl"_s); }
    QString queue() const { return m_box->path(u"queue.jsonl"_s); }

    CommandResult adjudicate(const QStringList& files, const QStringList& more = {}) const
    {
        QFile::remove(out());
        return command(QStringList{u"adjudicate"_s, u"--rule=learned"_s, u"--queue"_s, queue(), u"-o"_s, out()} +
                       files + more);
    }

    static Json answer(const QString& id, int start, int end, const QString& spans)
    {
        return {{"doc_id", id},
                {"start_idx", start},
                {"end_idx", end},
                {"annotations", record(id, {}, spans)["annotations"]}};
    }

    QStringList withRulings(const std::vector<Json>& answers) const
    {
        return {u"--rulings"_s, m_box->writeLines(u"rulings.jsonl"_s, answers)};
    }

    /// Three annotators' files, each with one document.
    QStringList filesWith(const QString& text, const QStringList& spans) const
    {
        QStringList paths;
        for (const QString& own : spans)
            paths << m_box->writeLines(u"%1.jsonl"_s.arg(paths.size()), {record(u"d"_s, text, own)});
        return paths;
    }

private slots:
    void init() { m_box.emplace(); }

    void aFewRulingsTeachItTheJudgesWay()
    {
        const QStringList files = crowdFiles(*m_box, 30);
        QCOMPARE(adjudicate(files, withRulings({})).code, 0);
        QCOMPARE(listOf(readLines(out()).at(0)), u"PER 0 10, LOC 15 22"_s);
        QCOMPARE(readLines(queue()).size(), 40);

        std::vector<Json> answers;
        for (int i = 120; i < 130; ++i)
            answers.push_back(answer(u"d%1"_s.arg(i), 0, 10, u"PER 3 10"_s));
        VERIFY_CONTAINS(adjudicate(files, withRulings(answers)).err, u"nobody has read: 30");
        const std::vector<Json> gold = readLines(out());
        QCOMPARE(listOf(gold.at(0)), u"PER 3 10, LOC 15 22"_s);
        const Json& learned = gold[0]["annotations"][0]["provenance"];
        QVERIFY(learned["how"] == "learned" && learned["probability"] > 0.5 && !learned.contains("by"));
        QVERIFY(gold[0]["annotations"][1]["provenance"]["how"] == "unanimous");
        QVERIFY(gold[20]["annotations"][0]["provenance"]["how"] == "ruled");
        QCOMPARE(readLines(queue()).size(), 30);

        const QByteArray first = readBytes(queue());
        QCOMPARE(adjudicate(files, withRulings(answers)).code, 0);
        QCOMPARE(readBytes(queue()), first);
    }

    void itKeepsWhatAllMarkedWithOtherEdges()
    {
        const QStringList files =
            filesWith(u"We gave the new oral drug twice"_s, {u"X 8 25"_s, u"X 12 25"_s, u"X 16 25"_s});
        const CommandResult majority =
            command(QStringList{u"adjudicate"_s, u"--rule=majority"_s, u"-o"_s, out()} + files);
        VERIFY_CONTAINS(majority.err, u"nothing is kept: 1");
        QCOMPARE(listOf(readLines(out()).at(0)), QString());
        QCOMPARE(adjudicate(files).code, 0);
        QCOMPARE(readLines(out()).at(0)["annotations"].size(), 1);
        QVERIFY(readLines(queue()).at(0)["suggested"][0]["end_idx"] == 25);
    }

    void nestedSpansDoNotExcludeEachOther()
    {
        const QString both = u"ORG 0 13, LOC 8 13"_s;
        QCOMPARE(adjudicate(filesWith(u"Bank of Ildra shut"_s, {both, both, both, QString()})).code, 0);
        QCOMPARE(listOf(readLines(out()).at(0)), both);
    }

    void aRulingMayReachOverOtherDisputesAndBringALabel()
    {
        const QStringList files =
            filesWith(u"Osk met Tave today"_s, {u"PER 0 3, PER 8 12"_s, u"PER 8 12"_s, QString()});
        VERIFY_CONTAINS(adjudicate(files, withRulings({answer(u"d"_s, 0, 3, u"EVENT 0 12"_s)})).err,
                        u"“EVENT”, which no annotator used");
        QCOMPARE(listOf(readLines(out()).at(0)), u"EVENT 0 12"_s);
    }

    void aBadAnswerIsNamedByItsLineAndNothingIsWritten()
    {
        const QStringList files = crowdFiles(*m_box, 3);
        const Json good = answer(u"d100"_s, 0, 10, u"PER 3 10"_s);
        Json fraction = good;
        fraction["annotations"][0]["end_idx"] = 9.5;
        Json bare = good;
        bare.erase("annotations");
        for (const auto& [bad, cause] : {std::pair(answer(u"d9"_s, 0, 10, {}), u"No annotator has a document “d9”"_s),
                                         {answer(u"d101"_s, 0, 9, {}), u"d101 has no dispute from 0 to 9"_s},
                                         {answer(u"d101"_s, 0, 10, u"PER 3 99"_s), u"The span from 3 to 99"_s},
                                         {answer(u"d100"_s, 0, 10, {}), u"An earlier line rules otherwise"_s},
                                         {fraction, u"“end_idx” is missing, or is no whole number"_s},
                                         {bare, u"It needs a list of spans"_s}}) {
            const CommandResult result = adjudicate(files, withRulings({good, bad}));
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.err, u"rulings.jsonl, line 2: "_s + cause);
            QVERIFY(!QFile::exists(out()) && !QFile::exists(queue()));
        }
        QCOMPARE(
            command(QStringList{u"adjudicate"_s, u"--rule=majority"_s, u"--queue"_s, queue(), u"-o"_s, out()} + files)
                .code,
            2);
        QCOMPARE(command(QStringList{u"adjudicate"_s, u"--rule=learned"_s, u"--queue"_s, out(), u"-o"_s, out()} + files)
                     .code,
                 2);
    }

    void itBeatsTheMajorityOnARealCrowd()
    {
        REQUIRE_TEST_DATA();
        const QDir folder(realData(u"crowds/conll-3"_s));
        QStringList files;
        for (const QString& name : folder.entryList({u"w*.jsonl"_s}))
            files << folder.filePath(name);
        QCOMPARE(adjudicate(files).code, 0);
        // The majority reaches 0.642.
        QVERIFY(command({u"score"_s, folder.filePath(u"gold.jsonl"_s), out(), u"--json"_s}).json()["exact"]["f1"] >
                0.72);
    }
};

REGISTER_TEST(LearnedRuleTest)
#include "LearnedRuleTest.moc"
