#include "core/project/History.h"
#include "core/project/Project.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// The commands for rounds, packets, gold and splits.
class ProjectCommandsTest : public QObject {
    Q_OBJECT

    /// The words of `call`, with the project in place of "@".
    CommandResult onProject(const QString& call, const QStringList& more = {}) const
    {
        return command(call.split(u' ').replaceInStrings(u"@"_s, m_project) + more);
    }

    std::optional<Sandbox> m_box;
    QString m_project;

private slots:
    void init()
    {
        m_project = m_box.emplace().path(u"work.spanbench"_s);
        std::vector<Json> records(10);
        for (size_t i = 0; i < records.size(); ++i)
            records[i] = record(u"d%1"_s.arg(i), u"Osk met Tave, day %1"_s.arg(i), u"PER 0 3"_s);
        QCOMPARE(onProject(u"import @ --layer gold"_s, {m_box->writeLines(u"texts.jsonl"_s, records)}).code, 0);
    }

    void playsARoundFromStartToGold()
    {
        VERIFY_CONTAINS(onProject(u"round start @ --annotator A --annotator B --sample 2"_s).out, u"B: 2 documents");
        VERIFY_CONTAINS(onProject(u"publish @"_s).err, u"nothing was published");
        const QStringList packets = onProject(u"packets @ -o"_s, {m_box->path(u"out"_s)}).out.trimmed().split(u'\n');
        QCOMPARE(packets.size(), 2);
        for (const QString& packet : packets) {
            annotate(packet, 0, u"PER 0 3"_s);
            annotate(packet, 1, packet == packets[0] ? u"PER 0 3"_s : u"PER 0 3, PER 8 12"_s);
        }
        VERIFY_CONTAINS(command({u"publish"_s, packets[0]}).err, u"annotator's packet");

        const CommandResult merged = onProject(u"merge @"_s, {packets[0], m_box->path(u"texts.jsonl"_s), packets[1]});
        QCOMPARE(merged.code, 1);
        VERIFY_CONTAINS(merged.err, u"texts.jsonl was not merged");
        VERIFY_CONTAINS(merged.out, u"B: 2 documents updated");
        const Json round = onProject(u"round list @ --json"_s).json().at("rounds").at(0);
        QVERIFY(round.at("open") == 1 && round.at("unanimous") == 2 &&
                round.at("annotators").at(1).at("finished") == 2);

        const CommandResult published = onProject(u"publish @"_s);
        VERIFY_CONTAINS(published.out, u"“team gold”: 1 document finished, 1 as drafts");
        VERIFY_CONTAINS(published.err, u"still open");
        VERIFY_CONTAINS(onProject(u"publish @ --layer all --finish-open"_s).out, u"2 documents finished");
        QVERIFY(onProject(u"score @:gold @:all --json"_s).json().at("exact").at("tp") == 2);
        VERIFY_CONTAINS(onProject(u"round share @"_s).out, u"on 1 document are shared");
    }

    void aSecondRoundMustBeNamed()
    {
        QCOMPARE(onProject(u"round start @ --annotator A --annotator B"_s).code, 0);
        VERIFY_CONTAINS(onProject(u"round start @ --annotator C --annotator D --again"_s).out, u"“round 2”");
        const QStringList folder{m_box->path(u"out"_s)};
        QCOMPARE(onProject(u"publish @"_s).code, 2);
        QCOMPARE(onProject(u"round remove @ --round"_s, {u"round 1"_s}).code, 0);
        VERIFY_CONTAINS(onProject(u"packets @ -o"_s, folder).out, u"round-2.C");
    }

    void splitsCanBeRestoredAndUndone()
    {
        const QMap<QString, int> divided{{u"train"_s, 6}, {u"dev"_s, 2}, {u"test"_s, 2}};
        QCOMPARE(onProject(u"split @ --shares 60,20,20"_s).out.simplified(), u"2 dev 2 test 6 train"_s);
        QCOMPARE(onProject(u"split @ --shares 60,20,30"_s).code, 1);
        QCOMPARE(onProject(u"split @ --split trian"_s).code, 1);
        QCOMPARE(onProject(u"split @ --restore"_s).out.simplified(), u"10 no split"_s);

        Project project = Project::open(m_project);
        QCOMPARE(undo(project).changes.splits, QSet<DatasetId>{1});
        QCOMPARE(project.splitSizes(1), divided);
    }
};

REGISTER_TEST(ProjectCommandsTest)
#include "ProjectCommandsTest.moc"
