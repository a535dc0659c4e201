#include "core/project/Project.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QFileInfo>

using namespace spanbench;
using namespace spanbench::test;

/// What a format's reader passes over, or cannot know, is said.
class SkippedInputTest : public QObject {
    Q_OBJECT
    Sandbox m_box;

    QString put(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(m_box.path(name)).path());
        return m_box.write(name, bytes);
    }

    /// Eight documents, of which the first `opened` have a span.
    QString doccanoMember(const QString& name, int opened) const
    {
        QByteArray lines;
        for (int i = 0; i < 8; ++i)
            lines += "{\"id\": " + QByteArray::number(i) + ", \"text\": \"Osk " + QByteArray::number(i) +
                     "\", \"label\": [" + (i < opened ? "[0, 3, \"PER\"]" : "") + "]}\n";
        return put(name, lines);
    }

    static QByteArray webAnno(const QByteArray& label)
    {
        return "#FORMAT=WebAnno TSV 3.3\n#T_SP=x.Name|value\n\n#Text=Osk\n1-1\t0-3\tOsk\t" + label + '\n';
    }

private slots:
    void aDoccanoMemberWhoStoppedHalfway()
    {
        const QString whole = doccanoMember(u"team/ann1.jsonl"_s, 8);
        const QString half = doccanoMember(u"team/ann2.jsonl"_s, 4);
        const QStringList agree{u"agree"_s, m_box.path(u"team"_s)};
        const CommandResult warned = command(agree);
        VERIFY_CONTAINS(warned.out, u"66.7");
        VERIFY_CONTAINS(warned.err, u"“ann2” has no spans: 4 of 8");
        QVERIFY(warned.err.contains(u"--empty-unannotated") && !warned.err.contains(u"“ann1”"));

        const CommandResult chosen = command(agree + QStringList{u"--empty-unannotated"_s});
        QVERIFY2(chosen.out.contains(u"100.0") && !chosen.out.contains(u"66.7"), qPrintable(chosen.out));
        VERIFY_CONTAINS(chosen.err, u"count as not annotated: 4");

        VERIFY_CONTAINS(command({u"validate"_s, half}).err, u"without spans: 4 of 8");
        QCOMPARE(command({u"validate"_s, whole}).err, QString());
    }

    void aUserWhoSaysNoSpansHasLooked()
    {
        const QString file =
            put(u"users.jsonl"_s, R"({"text": "Osk", "annotations": [)"
                                  R"({"start_offset": 0, "end_offset": 3, "label": "PER", "user": 1},)"
                                  R"({"start_offset": -1, "end_offset": -1, "label": "PER", "user": 2}]})");
        QVERIFY(!command({u"validate"_s, file}).err.contains(u"never have been opened"));
        VERIFY_CONTAINS(command({u"validate"_s, file, u"--empty-unannotated"_s}).out, u"2 annotated");
    }

    void inceptionsOwnUsersAreNoAnnotators()
    {
        put(u"export/source/a.txt"_s, QByteArray("Osk ").repeated(1000));
        put(u"export/annotation/a.txt/INITIAL_CAS.tsv"_s, webAnno("_"));
        put(u"export/curation/a.txt/CURATION_USER.tsv"_s, webAnno("PER"));
        const QString source = m_box.path(u"export"_s);
        QStringList expected{u"curated gold"_s};
        for (const QString& user : {u"ann1"_s, u"ann2"_s}) {
            put(u"export/annotation/a.txt/%1.tsv"_s.arg(user), webAnno("LOC"));
            expected << user + u" annotator"_s;
            expected.sort();
            const QString path = m_box.path(user + u".spanbench"_s);
            const CommandResult result = command({u"import"_s, path, source, u"--layer"_s, u"curated"_s});
            for (const QString& said : {u"a.txt/INITIAL_CAS.tsv"_s, u"source/a.txt"_s, u"read as gold: 1"_s})
                VERIFY_CONTAINS(result.err, said);
            const Project project = Project::open(path);
            QStringList layers;
            for (const Layer& layer : project.layers(project.datasets().first().id))
                layers << layer.name + u' ' + roleName(layer.role);
            layers.sort();
            QCOMPARE(layers, expected);
        }
        for (const QStringList& part : {QStringList(), QStringList{u"--part"_s, u"CURATION_USER"_s}})
            QCOMPARE(listOf(readLines(outputOf(QStringList{u"convert"_s, source} + part, m_box.path(u"o"_s))).at(0)),
                     u"PER 0 3"_s);
        const QString agreement = command({u"agree"_s, source}).out;
        QVERIFY2(agreement.contains(u"100.0") && !agreement.contains(u"export"), qPrintable(agreement));
    }

    void saysWhatItPassesOver_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, QByteArray bytes, const char* said) {
            QTest::newRow(name) << bytes.replace('\'', '"') << fromUtf8(said);
        };
        row("two-keys.jsonl", "{'text': 'Osk', 'spans': [], 'entities': [[0, 3, 'PER']]}",
            "“entities” was kept as an unknown key");
        row("null.jsonl", "{'text': 'Osk', 'label': [null, [0, 3, 'PER']]}",
            "neither a span nor a label were passed over: 1");
        row("long.jsonl", "{'text': 'Osk', 'label': [[0, 3, 'PER', 0.5]]}", "and the label were read: 1");
        row("tags.jsonl", "{'text': 'Osk', 'tags': ['news']}", "tags have no tokens");
        row("tokens.jsonl", "{'text': 'Osk', 'tokens': ['Osk'], 'spans': []}", "tokens have no tags");
        row("lost.jsonl", "{'text': 'Osk left', 'tokens': ['Tave', 'left'], 'tags': ['B-PER', 'O']}",
            "tokens are not in the text: 1");
        row("twice.csv", "text,label,label\nOsk,a,b\n", "Several columns are called “label”");
        row("rows.csv", "text,start,end,label,by\nOsk Bay,0,3,PER,a\nOsk Bay,0,7,LOC,b\n",
            "Later rows that differ there: 1");
        row("studio.json", "[{'data': {'text': 'Osk'}, 'annotations': [], 'predictions': [4, 5]}]",
            "only the number were not imported: 2");
        row("comment.conll", "# by me\nOsk B-PER\nleft O\n", "Comment lines that were not kept: 1");
        row("columns.conll", "Osk NNP B-PER\nleft VBD O\n", "Of 3 columns, 1 was read as the tokens and 3 as the tags");
        row("outside.xml", "<r><title><PER>Tave</PER></title><p>Osk</p></r>",
            "outside <p> were left out, with any spans: 1");
        row("attribute.xml", "<r><p><PER ref='7'>Osk</PER></p></r>", "attributes that were not kept: 1");
    }

    void saysWhatItPassesOver()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, said);
        const CommandResult result = command({u"validate"_s, put(QString::fromLatin1(QTest::currentDataTag()), bytes)});
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.err, said);
    }

    void filesThatAFormatHasNoUseForAreListed()
    {
        doccanoMember(u"doccano/ann1.jsonl"_s, 8);
        put(u"doccano/ann2.csv"_s, "text\nOsk");
        put(u"webanno/a.tsv"_s, webAnno("PER"));
        put(u"webanno/b.xmi"_s, "<x/>");
        put(u"ebm/documents/1.tokens"_s, "Osk");
        put(u"ebm/outcomes/1.AGGREGATED.ann"_s, "1");
        put(u"ebm/outcomes/2.AGGREGATED.ann"_s, "1");
        put(u"text/a.txt"_s, "Osk left the harbour at dawn.");
        put(u"text/100%1.pdf"_s, "%PDF");
        for (const auto& [folder, file] : {std::pair("doccano", "ann2.csv"),
                                           {"webanno", "b.xmi"},
                                           {"ebm", "outcomes/2.AGGREGATED.ann"},
                                           {"text", "100%1.pdf"}})
            VERIFY_CONTAINS(command({u"validate"_s, m_box.path(fromUtf8(folder))}).err,
                            u"): "_s + fromUtf8(file) + u'\n');
    }
};

REGISTER_TEST(SkippedInputTest)
#include "SkippedInputTest.moc"
