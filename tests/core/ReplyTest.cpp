#include "core/runs/inline/ReadReply.h"
#include "core/runs/matching/Quotes.h"
#include "core/runs/matching/Tags.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class ReplyTest : public QObject {
    Q_OBJECT

    Annotation read(const QString& source, const QString& reply, ReplyEnd end = ReplyEnd::Whole) const
    {
        return readReply(Text(source), reply, end, m_ontology, Progress());
    }

    Ontology m_ontology{
        {u"PER"_s, u"LOC"_s, u"P-Age"_s, u"法宝"_s, u"Place of birth"_s, u"Place/of/birth"_s, u"<a&b>"_s}};

private slots:
    void placesSpans_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("expected"); // the status, the spans, and how many were dropped
        const auto row = [](const char* name, const char* source, const char* reply, const char* expected) {
            QTest::newRow(name) << source << reply << expected;
        };
        const char* plain = "Osk met Tave in Ildra.";
        row("verbatim", plain, "<PER>Osk</PER> met Tave in <LOC>Ildra</LOC>.\n", "ok: PER 0 3, LOC 16 21 / 0");
        row("no spans", plain, plain, "ok:  / 0");
        row("repeats", "Osk saw Osk and Osk", "Osk saw Osk and <LOC>Osk</LOC>", "ok: LOC 16 19 / 0");
        row("astral", "🐙🐙 saw Ildra", "🐙🐙 saw <LOC>Ildra</LOC>", "ok: LOC 7 12 / 0");
        row("chinese", "他举起寒星镜，守住落霞岭。", "他举起 <法宝>寒星镜</法宝>, 守住<LOC>落霞岭</LOC>.",
            "repaired: 法宝 3 6, LOC 9 12 / 0");
        row("altered", "Teh  rider “Tave” left Ildra—slowly.",
            "The rider \"<PER>Tave</PER>\" left <LOC>Ildra</LOC> - slowly.", "repaired: PER 12 16, LOC 23 28 / 0");
        row("typo in a span", "We met Tavee and Ildar today", "We met <PER>Tave</PER> and <LOC>Ildra</LOC> today",
            "repaired: PER 7 12, LOC 17 22 / 0");
        row("entities", "AT&T and R&amp;D", "<PER>AT&amp;T</PER> and <LOC>R&D</LOC>",
            "repaired: PER 0 4, LOC 9 16 / 0");
        row("spaces in tags", plain, "Osk met<PER> Tave </PER>in Ildra.", "ok: PER 8 12 / 0");
        row("talk and fences", plain,
            "Sure, Osk is a <PER>name</PER>:\n```xml\nOsk met <PER>Tave</PER> in Ildra.\n```\nDone.",
            "repaired: PER 8 12 / 1");
        row("echo", plain,
            "Input: Osk met Tave in Ildra.\nOutput: <PER>Osk</PER> met Tave in Ildra.\nOsk met Tave in Ildra.",
            "repaired: PER 0 3 / 0");
        row("thinking", plain, "<think><LOC>Osk</LOC> met Tave?</think><PER>Osk</PER> met Tave in Ildra.",
            "repaired: PER 0 3 / 0");
        row("opened thinking", plain, "hm <LOC>Osk</LOC></think><PER>Osk</PER> met Tave in Ildra.",
            "repaired: PER 0 3 / 0");
        row("thinking in the source", "<think>Osk</think> left", "<think>x</think><think><PER>Osk</PER></think> left",
            "repaired: PER 7 10 / 0");
        row("wrapper", plain, "<text><PER>Osk</PER> met Tave in Ildra.</text>", "repaired: PER 0 3 / 0");
        row("nested", plain, "<LOC><PER>Osk</PER> met <LOC>Tave</LOC></LOC> in Ildra.",
            "ok: LOC 0 12, PER 0 3, LOC 8 12 / 0");
        row("crossed", plain, "<PER>Osk <LOC>met</PER> Tave</LOC> in Ildra.", "ok: PER 0 7, LOC 4 12 / 0");
        row("case and underscore", plain, "<p_age>Osk</P-AGE> met Tave in Ildra.", "ok: P-Age 0 3 / 0");
        row("attribute", plain, "<span class=\"PER\">Osk</span> met Tave in Ildra.", "ok: PER 0 3 / 0");
        row("slash forgotten", plain, "<PER>Osk<PER> met <PER>Tave</PER> in Ildra.", "repaired: PER 0 3, PER 8 12 / 0");
        row("wrong closer", plain, "<PER>Osk</LOC> met <PER>Tave</> in Ildra.", "repaired: PER 0 3, PER 8 12 / 0");
        row("unclosed", plain, "<PER>Osk met <PER>Tave</PER> in <LOC>Ildra.",
            "repaired: PER 0 3, PER 8 12, LOC 16 21 / 0");
        row("invented label", plain, "<HERO>Osk</HERO> met Tave in Ildra.", "repaired:  / 1");
        row("markup in the source", "a<b & <span>Ildra</span>\fp2\x17 Osk",
            "a<b & <span><LOC>Ildra</LOC></span>\fp2 <PER>Osk</PER>", "repaired: LOC 12 17, PER 29 32 / 0");
        row("a label's tag in the source", "Type <PER>x</PER> for Osk", "Type <PER>x</PER> for <PER>Osk</PER>",
            "ok: PER 22 25 / 0");
        row("comparison", "if p < 0.05 and n > 3 Osk", "if p<0.05 and n>3 <PER>Osk</PER>", "repaired: PER 22 25 / 0");
        row("changed number", "The fee rose to 24 marks.", "The fee rose to <P-Age>29 marks</P-Age>.",
            "repaired:  / 1");
        row("changed name", "Then the old man Osk left the harbour.",
            "Then the old man <PER>Brin</PER> left the harbour.", "repaired:  / 1");
        row("dropped passage", "The ship sank. The harbour of Ildra was closed for days.",
            "<LOC>The harbour</LOC> of Ildra was closed for days.", "repaired: LOC 15 26 / 0");
        row("typos at edges", "Daily doses of antibiotics .",
            "Output: <PER>Dily</PER> doses of <LOC>antibiotis</LOC> .\nDone", "repaired: PER 0 5, LOC 15 26 / 0");
        row("another document", "The patient was seen in the clinic on Monday.",
            "The <PER>nurse</PER> in the ward sent a letter to the family on Friday.", "failed:  / 1");
        row("stops early",
            "Osk walked along the northern shore. Then a long winter came, and nobody left the town for months.",
            "<PER>Osk</PER> walked along the northern shore.", "partial: PER 0 3 / 0");
        row("empty", plain, " \n", "failed:  / 0");
        row("only thinking", plain, "<think>Osk met Tave in Ildra.", "failed:  / 0");
        row("unrelated", plain, "The weather in <LOC>Paris</LOC> is mild in the spring.", "failed:  / 1");
        row("refusal", plain, "I'm sorry, but I can't help with that.", "failed:  / 0");
        row("refusal holding the text", "help", "I'm sorry, but I can't help with that.", "failed:  / 0");
        row("quotes", "他举起寒星镜，守住落霞岭的东门。",
            R"([{"text":"寒星镜","label":"法宝"},{"text":"落霞岭的东门","label":"LOC"},{"text":"落霞宫殿群","label":"LOC"}])",
            "repaired: 法宝 3 6, LOC 9 15 / 1");
        row("repeated quotes", "Osk wrote to Tave, and Tave sailed to Osk.",
            R"([{"text":"Osk","type":"PER"},{"text":"Tave","type":"PER"},{"text":"Tave","type":"PER"},{"text":"Osk","type":"LOC"}])",
            "repaired: PER 0 3, PER 13 17, PER 23 27, LOC 38 41 / 0");
        row("quote with a hint", "Oskar, Osk and Osk",
            R"({"entities":[{"text_span":"Osk","start_char":13,"type":"PER"},{"text_span":"Osk","start_char":0,"type":"LOC"}]})",
            "repaired: LOC 7 10, PER 15 18 / 0");
        row("cut list", plain, "[{\"text\":\"Osk\",\"label\":\"PER\"},{\"text\":\"Ta", "partial: PER 0 3 / 0");
    }

    void placesSpans()
    {
        QFETCH(QString, source);
        QFETCH(QString, reply);
        QFETCH(QString, expected);
        const Annotation annotation = read(source, reply);
        QCOMPARE(u"%1: %2 / %3"_s.arg(fromUtf8(statusName(annotation)), listOf(annotation.spans, m_ontology))
                     .arg(annotation.droppedCount),
                 expected);
    }

    void keepsTheSpansOfACutReply()
    {
        const Annotation annotation =
            read(u"Osk met Tave in Ildra."_s, u"<PER>Osk</PER> met <PER>Ta"_s, ReplyEnd::CutShort);
        QCOMPARE(annotation.state, State::Partial);
        QCOMPARE(listOf(annotation.spans, m_ontology), u"PER 0 3"_s);
        VERIFY_CONTAINS(Remarks::of(annotation).dropped.value(0).reason, u"ends inside");
    }

    void explainsDoubts()
    {
        const Remarks number =
            Remarks::of(read(u"The fee rose to 24 marks."_s, uR"([{"text":"29 marks","label":"P-Age"}])"_s));
        QCOMPARE(number.dropped.value(0).nearMatch, (Range{16, 24}));
        const Remarks twice = Remarks::of(read(u"Osk sailed to Osk."_s, uR"([{"text":"Osk","label":"LOC"}])"_s));
        VERIFY_CONTAINS(twice.repairs.join(u' '), u"ambiguous");
    }

    void anyLabelNameSurvivesAsATag()
    {
        const Text text(u"a b c d e f g"_s);
        SpanList spans;
        for (const Label& label : m_ontology.labels())
            spans.push_back({2 * label.id, 2 * label.id + 1, label.id});
        QCOMPARE(read(text.string(), taggedText(text, spans, m_ontology)).spans, spans);
    }

    void labelsWholeDocuments()
    {
        Ontology ontology({u"joy"_s, u"fear"_s});
        ontology.structure = Structure::WholeDocument;
        const auto annotation =
            readReply(Text(u" So good! "_s), u"<joy>So</joy> <fear>good!"_s, ReplyEnd::Whole, ontology, Progress());
        QCOMPARE(listOf(annotation.spans, ontology), u"joy 0 10, fear 0 10"_s);
    }

    void alignsALongRepetitiveDocument()
    {
        const Text source(u"Tavel left Ildra. "_s.repeated(60'000));
        const QString unit = u"<PER>Tavel</PER> left <LOC>Ildra</LOC>. "_s;
        const QString reply =
            u"Here it is:\n"_s + (unit.repeated(599) + QString(unit).replace(u"left"_s, u"has left"_s)).repeated(100);
        const Annotation annotation = read(source.string(), reply);
        QCOMPARE(annotation.spans.size(), 120'000U);
        QCOMPARE(annotation.spans.back().range(), (Range{1'079'993, 1'079'998}));
        QCOMPARE(read(source.string(), u"Quux knows no song; "_s.repeated(50'000)).state, State::Failed);

        std::vector<Quote> absent(200);
        for (size_t i = 0; i < absent.size(); ++i)
            absent[i] = {u"Tavel saw %1"_s.arg(i), u"PER"_s};
        Remarks remarks;
        Progress progress;
        QVERIFY(placeQuotes(source, absent, m_ontology, remarks, progress).empty());
        QCOMPARE(remarks.dropped.size(), 200);
        progress.cancel();
        VERIFY_CONTAINS(errorOf([&] { readReply(source, reply, ReplyEnd::Whole, m_ontology, progress); }),
                        u"Cancelled");
    }
};

REGISTER_TEST(ReplyTest)
#include "ReplyTest.moc"
