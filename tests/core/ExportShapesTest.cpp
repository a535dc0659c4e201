#include "tests/support/Converting.h"

using namespace spanbench;
using namespace spanbench::test;

/// What other tools need of our files. tests/reference/exports.py loads them with those tools.
class ExportShapesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    QString exported(const QString& format, const std::vector<Json>& records) const
    {
        return outputOf({u"convert"_s, m_box.writeLines(u"in.jsonl"_s, records), u"--to"_s, format},
                        m_box.path(format));
    }

    static Json nested() { return record(u"a"_s, u"Ildra Bank shut."_s, u"ORG 0 10, LOC 0 5"_s); }
    static std::string json(const char* text) { return dumpJson(parseJson(viewOf(withQuotes(text)))); }

private slots:
    void conllHasCommentsOnlyIfAsked()
    {
        const Json spaced = record(u"a"_s, u"Osk left."_s, u"X 0 3"_s);
        Json renamed = spaced;
        renamed["annotations"][0]["label"] = "Full name";
        const QString path = exported(u"conll"_s, {renamed});
        QCOMPARE(readBytes(path), "Osk\tB-Full%20name\nleft\tO\n.\tO\n\n");
        QCOMPARE(Converted(m_box, path).documents(), u"Osk left . {Full name 0 3}"_s);
        QVERIFY(readBytes(exported(u"conll-comments"_s, {spaced}))
                    .startsWith("# doc_id = a\n# text = Osk left.\nOsk\tB-X\n"));
    }

    void doccanoRowsShareTheirKeys()
    {
        const QString path = exported(u"doccano"_s, {nested(), {{"doc_text", "Later"}, {"split", "test"}}});
        const std::vector<Json> rows = readLines(path);
        QCOMPARE(rows.at(0).size(), rows.at(1).size());
        for (const auto& item : rows.at(0).items())
            QVERIFY(rows.at(1).contains(item.key()));
        QCOMPARE(Converted(m_box, path).documents(), u"Ildra Bank shut. {ORG 0 10, LOC 0 5} | Later"_s);
    }

    void bratHasAFragmentForEachLine()
    {
        const QString path = exported(u"brat"_s, {record(u"a"_s, u"Old\r\n\tIldra\nno"_s, u"LOC 0 12"_s)});
        QCOMPARE(readBytes(path + "/a.ann"_L1), "T1\tLOC 0 3;5 11\tOld \tIldra\n");
        QFile::remove(path + "/spanbench.json"_L1);
        QCOMPARE(Converted(m_box, path).documents(), u"Old\r\n\tIldra\nno {LOC 0 11}"_s);
    }

    void trainingFormatsHaveTokens()
    {
        const Json tags = readLines(exported(u"huggingface"_s, {nested()})).at(0);
        QCOMPARE(dumpJson(tags.at("tokens")), json("['Ildra', 'Bank', 'shut', '.']"));
        QCOMPARE(dumpJson(tags.at("ner_tags")), json("['B-ORG', 'I-ORG', 'O', 'O']"));
        const Json examples = parseJson(viewOf(readBytes(exported(u"gliner"_s, {nested()}))));
        QCOMPARE(dumpJson(examples.at(0).at("ner")), json("[[0, 1, 'ORG'], [0, 0, 'LOC']]"));
        const Json doc = readLines(exported(u"spacy-docs"_s, {nested()})).at(0);
        QCOMPARE(dumpJson(doc.at("tokens").at(1)), json("{'id': 1, 'start': 6, 'end': 10}"));
        const Json spaced = readLines(exported(u"spacy-docs"_s, {record(u"a"_s, u"a \nb"_s, u"X 0 1"_s)})).at(0);
        QCOMPARE(dumpJson(spaced.at("tokens").at(1)), json("{'id': 1, 'start': 2, 'end': 3}"));
        QVERIFY(doc.at("ents").size() == 1 && doc.at("spans").at("sc").size() == 2);
    }

    void aChatIsThePromptOfARunWithItsAnswer()
    {
        const Json chat = readLines(exported(u"chat"_s, {nested()})).at(0);
        QCOMPARE(chat.size(), 1);
        const Json& messages = chat.at("messages");
        VERIFY_CONTAINS(stringOf(messages.at(0).at("content")), u"<ORG>…</ORG>");
        VERIFY_CONTAINS(stringOf(messages.at(1).at("content")), u"Ildra Bank shut.");
        QCOMPARE(dumpJson(messages.at(2)),
                 json("{'role': 'assistant', 'content': '<ORG><LOC>Ildra</LOC> Bank</ORG> shut.'}"));
    }
};

REGISTER_TEST(ExportShapesTest)
#include "ExportShapesTest.moc"
