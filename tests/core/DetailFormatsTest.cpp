#include "core/formats/write/Writer.h"
#include "tests/support/Fixtures.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

/// Spans' notes and attributes in files.
class DetailFormatsTest : public QObject {
    Q_OBJECT

    static Json sample(const Json& note, const Json& attributes)
    {
        Json line = record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3, PER 8 12"_s);
        line["annotations"][1].update({{"note", note}, {"attributes", attributes}});
        return line;
    }

    /// Of the second span, whatever the order of its keys.
    static std::string detailsInFile(const QString& path)
    {
        const Json span = readLines(path).at(0).at("annotations").at(1);
        return dumpJson(member(span, "note")) + nlohmann::json::parse(dumpJson(member(span, "attributes"))).dump();
    }

private slots:
    void roundTrip()
    {
        const Sandbox box;
        const QString ontology =
            box.write(u"o.json"_s, R"({"labels": ["PER"], "attributes": [{"name": "id", "type": "text"},
            {"name": "how sure", "type": "choice", "choices": ["not at all", "是"], "labels": ["PER"]}]})");
        const QString in =
            box.writeLines(u"in.jsonl"_s, {sample(" 神?\t%1 \\n\n\nT9\tPER 0 1\n", {{"unsure", true},
                                                                                    {"id", "Q42"},
                                                                                    {"how sure", "not at all"},
                                                                                    {"法宝", "a|b, c"},
                                                                                    {"Reference", "Wiki:1 GO:GO:2"},
                                                                                    {"AnnotatorNotes", "x y"},
                                                                                    {"word", "true"}})});
        for (const QStringList& more : {QStringList(), QStringList{u"--ontology"_s, ontology}}) {
            QDir(box.path(u"brat"_s)).removeRecursively();
            outputOf(QStringList{u"convert"_s, in, u"--to"_s, u"brat"_s} + more, box.path(u"brat"_s));
            for (const QString& source : {in, box.path(u"brat"_s)})
                QCOMPARE(detailsInFile(outputOf({u"convert"_s, source}, box.path(u"out.jsonl"_s))), detailsInFile(in));
        }
        const QString standoff = QString::fromUtf8(readBytes(box.path(u"brat/a.ann"_s)));
        for (const auto* line : {u"#1\tAnnotatorNotes T2\t 神?", u"\tunsure T2\n", u"\tid T2\tQ42\n",
                                 u"N1\tReference T2 Wiki:1\t\n", u"A1\thow_u0020sure T2 not_u0020at_u0020all\n"})
            VERIFY_CONTAINS(standoff, QStringView(line));
        VERIFY_CONTAINS(QString::fromUtf8(readBytes(box.path(u"brat/annotation.conf"_s))),
                        u"how_u0020sure\tArg:PER, Value:not_u0020at_u0020all|是\nunsure\tArg:<ENTITY>\n");
    }

    void readsBratsOwnLines()
    {
        const Sandbox box;
        box.write(u"a.txt"_s, "Osk met Tave");
        const QString in =
            box.write(u"a.ann"_s, "A1\tNegation T7\r\nT1\tPER 0 3\tOsk\r\nT7\tPER 8 12\tTave\r\n"
                                  "M1\tSpeculation T7 \r\nA2 Confidence T7 L1\r\nA3\tConfidence T7 L2\r\n"
                                  "N1\tReference T7 Wikipedia:534366\tTave\r\n#1\tAnnotatorNotes T7\tor a ship\r\n"
                                  "#2 AnnotatorNotes T7 a big one\r\nA4\tNegation E1\r\nA5\tNegation T8\r\n");
        const CommandResult result = command({u"convert"_s, in, u"-o"_s, box.path(u"out.jsonl"_s)});
        QCOMPARE(
            detailsInFile(box.path(u"out.jsonl"_s)),
            std::string(R"("or a ship\na big one"{"Confidence":"L1","Negation":true,"Reference":"Wikipedia:534366",)"
                        R"("Speculation":true})"));
        for (const auto* said : {u"Second values", u"entries' names", u"events", u"not in the file"})
            VERIFY_CONTAINS(result.err, QStringView(said));
    }

    void eachFormatSaysWhatItLoses()
    {
        const Sandbox box;
        int count = 0;
        const auto losses = [&](const Json& line, const QString& format) {
            return command({u"convert"_s, box.writeLines(u"in.jsonl"_s, {line}), u"--to"_s, format, u"-o"_s,
                            box.path(QString::number(++count))})
                .err;
        };
        for (const OutputFormat& format : outputFormats()) {
            const QString name = QString::fromLatin1(format.name);
            const QString said = losses(sample("n", {{"unsure", true}}), name);
            QCOMPARE(said.contains(u"lose their spans' notes and attributes: 1"),
                     name != u"unified" && name != u"brat");
            QVERIFY2(!said.contains(u"other keys"), qPrintable(said));
            QCOMPARE(losses(sample("n", {{"list", {1, 2}}}), name).contains(u"other keys"), name != u"unified");
            QCOMPARE(losses(sample("a\r\nb", {{"unsure", true}}), name).contains(u"line feeds"), name == u"brat");
        }
    }
};

REGISTER_TEST(DetailFormatsTest)
#include "DetailFormatsTest.moc"
