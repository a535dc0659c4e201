#include "core/project/Project.h"
#include "tests/support/Fixtures.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

class SubtitlesTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    QString m_project;

    void startRound(const QString& word)
    {
        QCOMPARE(command({u"round"_s, u"start"_s, m_project, u"--annotator=A"_s, u"--annotator=B"_s, u"--word"_s, word})
                     .code,
                 0);
    }

    QMap<QString, int> splitWith(const QStringList& options)
    {
        if (const CommandResult result = command(QStringList{u"split"_s, m_project} + options); result.code != 0)
            throw Error(Error::BadInput, result.err);
        return Project::open(m_project).splitSizes(1);
    }

private slots:
    void init()
    {
        m_project = m_box.emplace().path(u"p.spanbench"_s);
        QDir().mkpath(m_box->path(u"films"_s));
        m_box->write(u"films/one.srt"_s,
                     "1\n00:14:02,500 --> 00:14:04,000\nOsk left\n\n2\n01:04:02,000 --> 01:04:03,000\nTave came\n");
        m_box->write(u"films/two.srt"_s, "1\n00:00:07,000 --> 00:00:08,000\nIldra\n");
        QCOMPARE(
            command({u"import"_s, m_project, m_box->path(u"films"_s), u"--layer=gold"_s, u"--ontology=mythner"_s}).code,
            0);
    }

    void timeCodesSurviveExports()
    {
        const Project project = Project::open(m_project);
        QCOMPARE(project.document(1, 0).time, u"14:02"_s);
        QCOMPARE(project.documentHead(1, 1).time, u"1:04:02"_s);
        QCOMPARE(project.documentHead(1, 2).time, u"0:07"_s);

        const QString model = m_box->writeLines(u"m.jsonl"_s, {record(u"one#1"_s, u"Osk left"_s, u"PER 0 3"_s)});
        QCOMPARE(command({u"import"_s, m_project, model, u"--layer=model"_s}).code, 0);
        for (const QString& format : {u"unified"_s, u"doccano"_s, u"label-studio"_s, u"spacy"_s}) {
            const QString out =
                outputOf({u"export"_s, m_project, u"--layer=model"_s, u"--to"_s, format}, m_box->path(u"out.json"_s));
            const Json again = readLines(outputOf({u"convert"_s, out}, m_box->path(u"again.jsonl"_s))).at(0);
            QCOMPARE(stringOf(member(again, "start_time")) + stringOf(member(again, "end_time")),
                     u"00:14:02,50000:14:04,000"_s);
        }
        VERIFY_CONTAINS(command({u"export"_s, m_project, u"--layer=gold"_s, u"-o"_s, m_box->path(u"out.csv"_s)}).err,
                        u"lose their time codes");
    }

    void timeCodesReachPackets()
    {
        startRound(u"Tave"_s);
        const QString packet =
            command({u"packets"_s, m_project, u"-o"_s, m_box->path(u"outbox"_s)}).out.section(u'\n', 0, 0);
        const Document document = Project::open(packet).document(1, 0);
        QCOMPARE(document.time, u"1:04:02"_s);
        QCOMPARE(document.timeCodes.end, u"01:04:03,000"_s);
    }

    void pinsAFileOrGroupToTest()
    {
        for (const QString& name : {u"one"_s, u"one.srt"_s, m_box->path(u"films/one.srt"_s)})
            QCOMPARE(splitWith({u"--shares=100,0,0"_s, u"--pin"_s, name}),
                     (QMap<QString, int>{{u"test"_s, 2}, {u"train"_s, 1}}));
        QCOMPARE(splitWith({u"--shares=100,0,0"_s, u"--pin=one#1"_s}).value(u"test"_s), 1);
        QCOMPARE(splitWith({u"--shares=100,0,0"_s, u"--pin=one#1"_s, u"--together=groups"_s}).value(u"test"_s), 2);
        VERIFY_CONTAINS(errorOf([&] { splitWith({u"--pin=three"_s}); }), u"“three”");

        const QString more = m_box->writeLines(u"more.jsonl"_s, {record(u"x"_s, u"Bay"_s)});
        QCOMPARE(command({u"import"_s, m_project, more, u"--layer=gold"_s}).code, 0);
        QCOMPARE(splitWith({u"--shares=100,0,0"_s, u"--pin=more.jsonl"_s, u"--pin=two"_s}).value(u"test"_s), 2);
    }

    void exportsAFileForEachSplit()
    {
        const QStringList bySplit{u"export"_s,     m_project, u"--layer=gold"_s,
                                  u"--by-split"_s, u"-o"_s,   m_box->path(u"out.jsonl"_s)};
        VERIFY_CONTAINS(command(bySplit).err, u"has no splits");
        splitWith({u"--shares=100,0,0"_s, u"--pin=two"_s});
        QCOMPARE(command({u"import"_s, m_project, m_box->write(u"late.txt"_s, "Bay"), u"--layer=gold"_s}).code, 0);
        QCOMPARE(command(bySplit).code, 0);
        QCOMPARE(readLines(m_box->path(u"out.train.jsonl"_s)).size(), 2);
        QVERIFY(readLines(m_box->path(u"out.test.jsonl"_s)).at(0).at("doc_text") == "Ildra");
        QCOMPARE(readLines(m_box->path(u"out.no-split.jsonl"_s)).size(), 1);
        QVERIFY(!QFile::exists(m_box->path(u"out.jsonl"_s)));
    }
};

REGISTER_TEST(SubtitlesTest)
#include "SubtitlesTest.moc"
