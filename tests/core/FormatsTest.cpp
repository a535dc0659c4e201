#include "core/analysis/DatasetStatistics.h"
#include "core/analysis/Splits.h"
#include "core/formats/write/Writer.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "tests/support/Converting.h"

#include <QDir>
#include <QFile>
#include <QProcess>

#include <random>

using namespace spanbench;
using namespace spanbench::test;
using namespace std::string_view_literals;

class FormatsTest : public QObject {
    Q_OBJECT
    Sandbox m_box;
    QString m_said;

    std::vector<Json> convert(const QString& path)
    {
        const Converted converted(m_box, path);
        m_said = converted.said;
        return converted.lines;
    }

    /// Each document's text and spans, or the complaint.
    QString read(const QString& name, const QByteArray& bytes, const QStringList& options = {})
    {
        const Converted converted(m_box, m_box.write(name, bytes), options);
        m_said = converted.said;
        return converted.lines.empty() ? m_said : converted.documents();
    }

private slots:
    void readsEachShape_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const QByteArray& bytes, const char* expected, const char* said = "") {
            QTest::newRow(name) << withQuotes(bytes) << fromUtf8(expected) << fromUtf8(said);
        };
        const char* osk = "Osk left {PER 0 3}";
        add("doccano.jsonl", "{'id': 1, 'data': 'Osk left', 'label': [['0', 3.0, 'PER']]}", osk);
        add("relations.jsonl",
            "{'Text': 'Osk left', 'entities': [{'id': 1, 'start_offset': 0, 'end_offset': 3, 'label': 'PER'}], "
            "'relations': [{}]}",
            osk, "Relations");
        add("utf16.jsonl", "{'text': '🦊🦊 met Osk today', 'label': [[9, 12, 'PER']]}",
            "🦊🦊 met Osk today {PER 7 10}", "count UTF-16 units");
        add("graphemes.jsonl", "{'text': '👨‍👩‍👧 met Osk', 'label': [[2, 9,  'PER']]}",
            "👨‍👩‍👧 met Osk {PER 6 13}", "count graphemes");
        add("studio.json",
            "[{'data': {'text': 'Osk left'}, 'annotations': [{'result': [{'value': {'start': 0, 'end': 3, 'labels': "
            "['PER']}}, {'type': 'relation'}]}], 'predictions': [{'result': []}]}]",
            osk, "“relation” were not imported");
        add("prodigy.jsonl",
            "{'text': 'Osk left', 'spans': [{'start': 0, 'end': 3, 'label': 'PER'}]}\n{'text': 'No', 'spans': [], "
            "'answer': 'reject'}",
            "Osk left {PER 0 3} | No");
        add("spacy.json", "[['Osk left', {'entities': [[0, 3, 'PER']]}]]", osk);
        add("iob1.txt", "Osk I-PER\nTave B-PER\nsaw O\nOld I-LOC\nIldra I-LOC\n",
            "Osk Tave saw Old Ildra {PER 0 3, PER 4 8, LOC 13 22}", "Token 4 opens a span with I-");
        add("bioes.txt", "Osk\tS-PER\r\nTave\tS-PER\r\nsaw\tO\r\nOld\tB-LOC\r\nIldra\tE-LOC",
            "Osk Tave saw Old Ildra {PER 0 3, PER 4 8, LOC 13 22}", "BIOES");
        add("2003.txt", "-DOCSTART- -X- -X- O\n\nOsk NNP B-NP B-PER\nleft VBD B-VP O\n", osk);
        add("hash.conll", "#\tO\nOsk\tB-SHIP-NAME\n", "# Osk {SHIP-NAME 2 5}");
        add("chinese.conll", "青 B-LOC\n岚 I-LOC\n高 O\n", "青岚高 {LOC 0 2}");
        add("tagged.txt", "<PER>Osk</PER> left\na < b & <span class='LOC'>c</span>\n",
            "Osk left {PER 0 3} | a < b & c {LOC 8 9}");
        add("tei.xml",
            "<?xml version='1.0'?><TEI><teiHeader><p>No</p></teiHeader><p><PER a='>'>Osk</PER> <!-- c "
            "-->left<lb/></p></TEI>",
            osk);
        add("title.csv",
            "\xEF\xBB\xBFMy export;;;\r\n\r\nText;Start;End;Label\r\n'Osk; Tave';0;3;PER\r\n;;;\r\n'Osk; "
            "Tave';5;9;PER\r\n",
            "Osk; Tave {PER 0 3, PER 5 9}");
        add("python.tsv", "text\tspans\nOsk left\t[(0, 3, `PER`),]\n", osk);
        add("cues.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\nOsk\r\n12\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\nleft\r\n",
            "Osk\n12 | left");
        add("webanno.tsv",
            "#FORMAT=WebAnno TSV 3.3\n#T_SP=x.Name|value\n\n#Text=🦊 Ildra "
            "Bay\n1-1\t0-2\t🦊\t_\n1-2\t3-8\tIldra\tLOC[1]|A\\_B\n1-3\t9-12\tBay\tLOC[1]\n",
            "🦊 Ildra Bay {LOC 2 11, A_B 2 7}");
        add("emotions.tsv", "Thanks\t15,17\tabcdefg\nHm\t27\tbcdefgh\n",
            "Thanks {gratitude 0 6, joy 0 6} | Hm {neutral 0 2}");
        add("finer.jsonl", "{'id': 1, 'tokens': ['$', '100'], 'ner_tags': [0, 37]}",
            "$ 100 {DebtInstrumentFaceAmount 2 5}");
        add("padded.csv", "Doc Id, Doc Text, Start Idx, End Idx, Label\n1, 'Osk, Tave', 0, 3, PER\n",
            "Osk, Tave {PER 0 3}");
        add("gretel.csv",
            "language,generated_text,pii_spans\nEnglish,Osk left,'[{''start'': 0, ''end'': 3, ''label'': "
            "''name''}]'\nGerman,Nein,[]\n",
            "Osk left {name 0 3}", "other languages");
        add("nemotron.jsonl",
            "{'uid': 'a', 'locale': 'us', 'text': 'Aged 45', 'spans': '[{`start`: 5, `end`: 7, `text`: 45, `label`: "
            "`age`}]'}\n{'uid': 'a', 'locale': 'intl', 'text': 'No', 'spans': '[]'}",
            "Aged 45 {age 5 7} | No {}");
        add("latin.txt", "Caf\xE9 \x93Osk\x94", "Café “Osk”", "windows-1252");
        add("gb.txt", "\xC7\xE0\xE1\xB0\xC9\xBD", "青岚山", "GB18030");
        add("wide.txt", QByteArray("O\0s\0k\0", 6), "Osk");
    }

    void readsEachShape()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, said);
        QCOMPARE(read(QString::fromLatin1(QTest::currentDataTag()), bytes), expected);
        VERIFY_CONTAINS(m_said, said);
    }

    void ambiguousOffsetsShowBothReadings()
    {
        const QByteArray line = withQuotes("{'text': '𠮷 a 𠮷𠮷 b c d', 'label': [[10, 11, 'X']]}");
        VERIFY_CONTAINS(read(u"a.jsonl"_s, withQuotes("{'text': '🦊🦊 a b c', 'label': [[5, 6, 'X']]}")),
                        u"is “b” in code points, but “a” in UTF-16 units");
        QCOMPARE(read(u"a.jsonl"_s, line, {u"--offsets"_s, u"utf-16"_s}), u"𠮷 a 𠮷𠮷 b c d {X 7 8}"_s);
    }

    void readsBrat()
    {
        m_box.write(u"a.txt"_s, "\xEF\xBB\xBFthe red and white towers");
        const QByteArray standoff =
            "\xEF\xBB\xBFT1\tFAC 5 8;19 25\tred towers\nT2\tFAC 13 25\twhite towers\nR1\tNear Arg1:T1 Arg2:T2\n";
        QCOMPARE(read(u"a.ann"_s, standoff), u"the red and white towers {FAC 4 7, FAC 12 24, FAC 18 24}"_s);
        for (const auto* said : {u"count the text's byte order mark", u"Discontinuous", u"relations"})
            VERIFY_CONTAINS(m_said, QStringView(said));
    }

    void mapsFieldsAndLabels()
    {
        const QByteArray line = withQuotes("{'post': 'Osk left Monday', 'marks': [[0, 3, 'PERSON'], [9, 15, 'DATE']]}");
        VERIFY_CONTAINS(read(u"a.jsonl"_s, line), u"--field text=");
        QCOMPARE(read(u"a.jsonl"_s, line, u"--field text=post --field spans=marks --map spacy"_s.split(u' ')),
                 u"Osk left Monday {PER 0 3}"_s);
    }

    void writesChineseAsCharactersAndGuardsCells()
    {
        const QString in = m_box.writeLines(
            u"in.jsonl"_s, {record({}, u"白鹿飞过(Osk)。"_s, u"PER 0 2, PER 5 8"_s), record(u"=1+1"_s, u"-x"_s)});
        outputOf({u"convert"_s, in, u"--to"_s, u"conll"_s}, m_box.path(u"o"_s));
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(m_box.path(u"o"_s))),
                        u"白\tB-PER\n鹿\tI-PER\n飞\tO\n过\tO\n(\tO\nOsk\tB-PER\n)\tO\n。\tO\n\n");
        outputOf({u"convert"_s, in, u"--to"_s, u"csv"_s}, m_box.path(u"o"_s));
        QVERIFY(readBytes(m_box.path(u"o"_s)).contains("\n'=1+1,'-x,"));
    }

    void saysWhatAFormatCannotHold()
    {
        const QString in = m_box.writeLines(u"in.jsonl"_s, {record(u"a"_s, u"Ildra Bay "_s, u"LOC 0 10, PER 0 5"_s)});
        const QString said = command({u"convert"_s, in, u"--to"_s, u"conll"_s, u"-o"_s, m_box.path(u"o"_s)}).err;
        QVERIFY(said.contains(u"white space at their edges: 1") &&
                said.indexOf(u"are left out: 1") < said.indexOf(u"Wrote"));
    }

    void roundTripsEachFormat()
    {
        const QStringList pieces =
            u"Osk¦ ¦  ¦\n¦\r\n¦\r¦\t¦青岚¦🦊¦👨‍👩‍👧¦é¦e\u0301¦נהר¦<b>¦&amp;¦\"¦'¦,¦;¦=¦#¦\\¦\f¦\x17¦\u00A0¦\u2028¦\uFEFF¦O¦-->¦]]>¦%20¦|"_s
                .split(u'¦');
        const QStringList labels =
            u"PER¦SHIP-NAME¦B-X¦O¦Place of birth¦Place/of/birth¦Place_of_birth¦法宝¦a<b>&\"c¦%41¦_u0020¦=SUM¦span¦document¦char¦1st"_s
                .split(u'¦');
        for (unsigned seed = 0; seed < 25; ++seed) {
            for (const OutputFormat& format : outputFormats()) {
                // These two do not hold the documents' exact texts and ids.
                if (format.name == "conll"sv || format.name == "chat"sv)
                    continue;
                const bool keepsEdges = (format.holds & OutputFormat::BlankEdges) != 0 && format.name != "brat"sv;
                std::mt19937 random(seed);
                std::vector<Json> lines;
                for (int document = 0; document < 8; ++document) {
                    QString string = random() % 2 == 0 ? u"x"_s : QString();
                    for (auto count = 1 + random() % 12; count > 0; --count)
                        string += pieces[qsizetype(random() % pieces.size())];
                    const Text text(string + u'y');
                    Json spans = Json::array();
                    for (int start = int(random() % 4), end = 0; start < text.length();
                         start = ((format.holds & OutputFormat::Crossing) != 0 ? start + 1 : end) + int(random() % 6)) {
                        end = std::min(text.length(), start + 1 + int(random() % 6));
                        const Range range = keepsEdges ? Range{start, end} : text.trimmed({start, end});
                        if (!range.isEmpty())
                            spans.push_back({{"start_idx", range.start},
                                             {"end_idx", range.end},
                                             {"label", labels[qsizetype(random() % labels.size())]}});
                    }
                    lines.push_back({{"doc_text", text.string()}, {"annotations", spans}});
                    if (seed % 2 == 0)
                        lines.back().update(
                            {{"doc_id", QString::number(document) + pieces[qsizetype(random() % pieces.size())] + u'z'},
                             {"split", "dev"},
                             {"group", labels[document]}});
                }
                const QString in = m_box.writeLines(u"in.jsonl"_s, lines);
                const QString name = QLatin1StringView(format.name);
                const QString written = m_box.path(u"%1-%2.%3"_s.arg(
                    name, QString::number(seed), QLatin1StringView(*format.suffix ? format.suffix : "d")));
                QCOMPARE(command({u"convert"_s, in, u"--to"_s, name, u"-o"_s, written}).code, 0);
                const auto expected = convert(in);
                const auto back = convert(written);
                QVERIFY2(back.size() == expected.size(), qPrintable(written + m_said));
                for (size_t i = 0; i < back.size(); ++i)
                    QVERIFY2(back[i] == expected[i], (name.toStdString() + dumpJson({expected[i], back[i]})).c_str());
            }
        }
    }

    void archivesStayInsideAndWithinLimits()
    {
        const auto shell = [&](const QString& line) {
            return QProcess::execute(u"sh"_s, {u"-c"_s, u"cd \"$0\" && "_s + line, m_box.path({})});
        };
        m_box.write(u"t.txt"_s, "Osk");
        QCOMPARE(
            shell(
                u"tar czPf a.tar.gz --transform s,t.txt,../../escaped.txt, t.txt && gzip -k t.txt && yes | head -c 200000000 | gzip > bomb.gz && head -c 60 a.tar.gz > cut.tar.gz"_s),
            0);
        QVERIFY(convert(m_box.path(u"a.tar.gz"_s)).at(0).at("doc_text") == "Osk" &&
                !QFile::exists(QDir::temp().filePath(u"../escaped.txt"_s)));
        QVERIFY(convert(m_box.path(u"t.txt.gz"_s)).at(0).at("doc_id") == "t");
        QVERIFY(convert(m_box.path(u"bomb.gz"_s)).empty() && m_said.contains(u"200 times"));
        QVERIFY(convert(m_box.path(u"cut.tar.gz"_s)).empty() && m_said.contains(u"cannot be unpacked"));
    }

    void splitsKeepSharedEntitiesTogether()
    {
        std::vector<Json> lines;
        lines.reserve(100);
        for (int i = 0; i < 100; ++i)
            lines.push_back(
                record(QString::number(i), u"%1 %2"_s.arg(i / 4 + 10).arg(i / 2 + 100), u"PER 0 2, LOC 3 6"_s));
        const auto db = store::temporaryProject();
        const ImportReport report = importInto(*db, m_box.writeLines(u"in.jsonl"_s, lines), u"gold"_s);
        Progress progress;
        for (const auto together : {SplitRequest::Nothing, SplitRequest::SharedEntities}) {
            const SplitPlan plan = planSplits(*db, {report.dataset, {}, together, {80, 0, 20}}, progress);
            store::commitEdit(*db, planSplitEdit(*db, report.dataset, plan), {});
            const auto test = describeDataset(*db, report.layer, progress).splits.at(1);
            QCOMPARE(test.documents, 20);
            QCOMPARE(test.seenInTraining == 0.0, together == SplitRequest::SharedEntities);
        }
        store::commitEdit(*db, planSplitRestore(*db, report.dataset), {});
        QCOMPARE(store::splitSizes(*db, report.dataset).value({}), 100);
    }
};

REGISTER_TEST(FormatsTest)
#include "FormatsTest.moc"
