#include "core/text/Cutting.h"
#include "tests/support/Fixtures.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

class CuttingTest : public QObject {
    Q_OBJECT

    /// "id|group|text|spans" for each record.
    static QStringList piecesIn(const QString& path)
    {
        QStringList pieces;
        for (const Json& line : readLines(path))
            pieces << QStringList{stringOf(member(line, "doc_id")), stringOf(member(line, "group")),
                                  stringOf(member(line, "doc_text")),
                                  line.contains("annotations") ? listOf(line) : u"-"_s}
                          .join(u'|');
        return pieces;
    }

private slots:
    void findsSentencesAndParagraphs()
    {
        const auto cut = [](const QString& string, Cut unit = Cut::Sentences) {
            const Text text(string);
            QStringList pieces;
            for (const Range piece : cutText(text, unit))
                pieces << text.slice(piece);
            return pieces.join(u'|');
        };
        QCOMPARE(cut(u" Dr. Osk paid 3.50 to J. Tave.  Why? 😀 He left. "_s),
                 u"Dr. Osk paid 3.50 to J. Tave.|Why?|😀 He left."_s);
        QCOMPARE(cut(u"青岚问：「谁来了？」「是我。」他走了！山很高"_s),
                 u"青岚问：「谁来了？」|「是我。」|他走了！|山很高"_s);
        QCOMPARE(cut(u"他来了。“走吧。”"_s), u"他来了。|“走吧。”"_s);
        QCOMPARE(cut(u"第一回 出海\r\n\r\n    他来了。她走了。\n山很高。"_s, Cut::Paragraphs),
                 u"第一回 出海|他来了。她走了。|山很高。"_s);
        const QString wrapped =
            u"A title\r\n\r\nOsk sailed to\r\nIldra and was\r\nseen there. He left.\r\n  Tave stayed."_s;
        QCOMPARE(cut(wrapped), u"A title|Osk sailed to\r\nIldra and was\r\nseen there.|He left.|Tave stayed."_s);
        QCOMPARE(cut(wrapped, Cut::Paragraphs).count(u'|'), 2);
        QCOMPARE(cut(u" \n "_s), QString());
    }

    void piecesKeepTheirSpans()
    {
        const Sandbox box;
        const QString in = box.writeLines(u"in.jsonl"_s, {record(u"a"_s, u"😀 Osk left. Yes! Tave Bay froze. Go. "_s,
                                                                 u"PER 2 5, ORG 12 21, X 36 37"_s),
                                                          record(u"b"_s, u"Ildra"_s)});
        const CommandResult result =
            command({u"convert"_s, in, u"--cut"_s, u"sentences"_s, u"-o"_s, box.path(u"out.jsonl"_s)});
        VERIFY_CONTAINS(result.err, u"inside a span: 1");
        QCOMPARE(piecesIn(box.path(u"out.jsonl"_s)),
                 (QStringList{u"a#1|a|😀 Osk left.|PER 2 5"_s, u"a#2|a|Yes! Tave Bay froze.|ORG 0 9"_s, u"a#3|a|Go.|"_s,
                              u"a#4|a| |X 0 1"_s, u"b|b|Ildra|"_s}));
        QVERIFY(readLines(box.path(u"out.jsonl"_s)).at(1).at("source_offset") == 12);
        QCOMPARE(command({u"convert"_s, in, u"--cut"_s, u"words"_s, u"-o"_s, box.path(u"x.jsonl"_s)}).code, 2);

        const QString bad = box.writeLines(u"bad.jsonl"_s, {record(u"a"_s, u"Go. Now."_s, u"PER 4 30"_s)});
        VERIFY_CONTAINS(command({u"convert"_s, bad, u"--cut"_s, u"sentences"_s, u"-o"_s, box.path(u"x.jsonl"_s)}).err,
                        u"[4, 30) PER is out of range");
    }

    void cutsAllLayersOfASourceAlike()
    {
        const Sandbox box;
        QDir().mkpath(box.path(u"team"_s));
        box.write(u"team/ann.jsonl"_s, R"({"id": 1, "text": "Osk left. Yes! Tave came.", "label": [[0, 3, "PER"]]})");
        box.write(u"team/bo.jsonl"_s, R"({"id": 1, "text": "Osk left. Yes! Tave came.", "label": [[10, 19, "ORG"]]})");
        const QString project = box.path(u"p.spanbench"_s);
        QCOMPARE(command({u"import"_s, project, box.path(u"team"_s), u"--layer=gold"_s, u"--cut=sentences"_s}).code, 0);
        QCOMPARE(piecesIn(outputOf({u"export"_s, project, u"--layer=ann"_s}, box.path(u"out.jsonl"_s))),
                 (QStringList{u"1#1|1|Osk left.|PER 0 3"_s, u"1#2|1|Yes! Tave came.|"_s}));
    }

    void aSentenceThatRecursStaysInEachText()
    {
        const Sandbox box;
        const QString project = box.path(u"p.spanbench"_s);
        for (const QString& name : {u"a.txt"_s, u"b.txt"_s, u"b.txt"_s})
            QCOMPARE(
                command({u"import"_s, project, box.write(name, "Yes. Go."), u"--layer=gold"_s, u"--cut=sentences"_s})
                    .code,
                0);
        QCOMPARE(piecesIn(outputOf({u"export"_s, project, u"--layer=gold"_s}, box.path(u"out.jsonl"_s))),
                 (QStringList{u"a#1|a|Yes.|-"_s, u"a#2|a|Go.|-"_s, u"b#1|b|Yes.|-"_s, u"b#2|b|Go.|-"_s}));
        QCOMPARE(
            readLines(outputOf({u"convert"_s, project + ":gold"_L1, u"--cut=paragraphs"_s}, box.path(u"out.jsonl"_s)))
                .size(),
            4);
    }

    void realTextLosesNothing()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        const auto contentOf = [](const QString& path) {
            QString text;
            QStringList spans;
            for (const Json& line : readLines(path)) {
                text += stringOf(line.at("doc_text")).simplified().remove(u' ');
                for (const Json& span : member(line, "annotations"))
                    spans << stringOf(span.at("label")) + stringOf(span.at("text"));
            }
            return std::pair(text, spans);
        };
        for (const QString& name : {u"../corpora/chinese-myth"_s, u"vaers/gold.jsonl"_s, u"ebm-team/expert.jsonl"_s}) {
            const QString whole = outputOf({u"convert"_s, realData(name)}, box.path(u"whole.jsonl"_s));
            const QString cut =
                outputOf({u"convert"_s, realData(name), u"--cut=sentences"_s}, box.path(u"cut.jsonl"_s));
            QVERIFY(readLines(cut).size() > readLines(whole).size());
            QVERIFY(contentOf(cut) == contentOf(whole));
        }
    }
};

REGISTER_TEST(CuttingTest)
#include "CuttingTest.moc"
