#include "tests/support/Converting.h"

using namespace spanbench;
using namespace spanbench::test;

/// The shapes in which other tools and corpora give spans. Each row is a file, with what it must become and say.
class ForeignShapesTest : public QObject {
    Q_OBJECT

    static constexpr const char* osk = "Osk Tave left Ildra {PER 0 8, LOC 14 19}";

    static void columns()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("said");
    }

    /// `call` is the file's name, and any options.
    static void row(const char* call, const QByteArray& bytes, const char* expected = osk, const char* said = "")
    {
        QTest::newRow(call) << withQuotes(bytes) << fromUtf8(expected) << fromUtf8(said);
    }

    static void check()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, said);
        const Sandbox box;
        const QStringList call = QString::fromUtf8(QTest::currentDataTag()).split(u' ');
        const Converted converted(box, box.write(call.first(), bytes), call.mid(1));
        QVERIFY2(converted.documents() == expected, qPrintable(converted.documents() + u'\n' + converted.said));
        VERIFY_CONTAINS(converted.said, said);
    }

    /// A record with the usual text and these members.
    static QByteArray with(const QByteArray& members) { return "{'text': 'Osk Tave left Ildra', " + members + "}\n"; }

private slots:
    void spans_data()
    {
        columns();
        row("pairs.json", "[\n [\n  'Osk Tave left Ildra',\n  {'entities': [[0, 8, 'PER'], [14, 19, 'LOC']]}\n ]\n]");
        row("pairs.py",
            "TRAIN_DATA = [\n (`Osk Tave left Ildra`, {`entities`: [(0, 8, `PER`), (14, 19, `LOC`)]}), # one\n]\n");
        row("wrapped.json", "{'classes': ['PER'], 'annotations': [['Osk Tave left Ildra', {'entities': [[0, 8, 'PER'], "
                            "[14, 19, 'LOC']]}]]}");
        row("doc.jsonl", with("'ents': [{'start': 0, 'end': 8, 'label': 'PER'}], 'tokens': [{'id': 0, 'start': 0, "
                              "'end': 3}], 'spans': {'sc': [{'start': 14, 'end': 19, 'label': 'LOC', 'kb_id': ''}]}"));
        row("extract.jsonl",
            with("'extractions': [{'extraction_class': 'PER', 'extraction_text': 'Mr Tave', 'char_interval': "
                 "{'start_pos': 0, 'end_pos': 8}, 'alignment_status': 'match_fuzzy'}, {'extraction_class': 'LOC', "
                 "'extraction_text': 'Ildra', 'char_interval': null, 'alignment_status': null}, {'extraction_class': "
                 "'LOC', 'extraction_text': 'Quay', 'char_interval': null, 'alignment_status': null}]"),
            osk, "did not find in the text were left out: 1");
        row("clue.json",
            "{'text': '白鹿在青岚山', 'label': {'name': {'白鹿': [[0, 1]]}, 'address': {'青岚山': [[3, 5]]}}}",
            "白鹿在青岚山 {name 0 2, address 3 6}", "end included");
        row("turks.json",
            "{'content': 'Osk Tave left Ildra', 'annotation': [{'label': ['PER'], 'points': [{'start': 0, 'end': 7, "
            "'text': 'Osk Tave'}]}, {'label': ['LOC'], 'points': [{'start': 14, 'end': 18, 'text': 'Ildra'}]}]}");
        row("arrow.jsonl", with("'entities': {'start': [0, 14], 'end': [8, 19], 'label': ['PER', 'LOC']}"));
        row("lists.jsonl", with("'entities': [{'type': 'PER', 'text': ['Osk Tave'], 'offsets': [[0, 8]]}, {'category': "
                                "'LOC', 'offset': 14, 'length': 5}]"));
        row("tuples.jsonl", with("'entities': [['Osk Tave', 0, 8, 'PER'], ['LOC', 14, 19]]"));
        row("prodigy.jsonl",
            with("'spans': [{'start': 0, 'end': 8, 'label': 'PER'}, {'start': 9, 'end': 13, 'label': 'X', 'answer': "
                 "'reject'}, {'start': 14, 'end': 19, 'label': 'LOC'}]"),
            osk, "rejected or ignored were left out: 1");
        row("argilla.json",
            "[{'id': 'a', 'fields': {'text': 'Osk'}, 'responses': {'q': [{'value': [{'label': 'PER', 'start': 0, "
            "'end': 3}], 'user_id': 'u'}]}, 'suggestions': {}}]",
            "Osk {PER 0 3}");
        row("argilla-flat.jsonl",
            with("'ner.responses': [[{'label': 'PER', 'start': 0, 'end': 8}, {'label': 'LOC', 'start': 14, 'end': "
                 "19}], []], "
                 "'ner.responses.users': ['u', 'v'], 'ner.responses.status': ['submitted', 'discarded']"),
            osk, "Skipped annotations");
        row("argilla-suggested.jsonl",
            with("'ner.suggestion': [{'label': 'PER', 'start': 0, 'end': 3}], 'ner.suggestion.agent': 'm'"),
            "Osk Tave left Ildra {PER 0 3}");
        row("bare-pairs.json", "[['Osk Tave left Ildra', [[0, 8, 'PER'], [14, 19, 'LOC']]]]");
        row("skipped-pair.json", "{'classes': ['PER'], 'annotations': [null, ['Osk', {'entities': [[0, 3, 'PER']]}]]}",
            "Osk {PER 0 3}", "Empty entries were passed over: 1");
        row("no-label.jsonl",
            with("'spans': [{'start': 0, 'end': 3, 'label': ['PER']}, {'start': 4, 'end': 8, 'label': []}]"),
            "Osk Tave left Ildra {PER 0 3}", "labels is empty were left out: 1");
        const auto task = [](const char* data) -> QByteArray {
            return QByteArray("[{'data': {") + data +
                   "}, 'annotations': [{'result': [{'value': {'start': 0, 'end': 3, 'labels': ['PER']}}]}]}]";
        };
        row("one-field.json", task("'$undefined$': 'Osk'"), "Osk {PER 0 3}");
        row("uploaded.json", task("'text': 'upload/1/9f-a.txt'"), "refused", "only the address");
        const QByteArray flat =
            "[{'text': 'Osk left', 'id': 1, 'names': [{'start': 0, 'end': 3, 'text': 'Osk', 'labels': ['PER']}], "
            "'annotator': 1, 'annotation_id': 5}, {'text': 'Osk left', 'id': 1, 'annotator': 2, 'annotation_id': 6}]";
        row("flat.json", flat, "refused", "--part: annotator 1, annotator 2");
        row("flat.csv --part a@b.c",
            "annotation_id,annotator,id,label,text\n5,a@b.c,1,'[{''start'': 0, ''end'': 3, ''labels'': "
            "[''PER'']}]',Osk\n6,d@b.c,1,,Osk\n",
            "Osk {PER 0 3}");
        row("upload.json", "[{'data': {'text': '/data/upload/1/a.txt'}, 'annotations': []}]", "refused",
            "address of a file");
        row("other-key.jsonl", with("'gold': [[0, 8, 'PER'], [14, 19, 'LOC']]"), "Osk Tave left Ildra",
            "--field spans=gold");
        row("other-key.jsonl --field spans=gold", with("'gold': [[0, 8, 'PER'], [14, 19, 'LOC']]"));
        row("frame.json", "{'text': {'0': 'Osk left', '1': 'No'}, 'spans': {'0': [[0, 3, 'PER']], '1': []}}",
            "Osk left {PER 0 3} | No {}");
        row("split.json", "{'columns': ['text', 'label'], 'index': [0], 'data': [['Osk left', 'news']]}",
            "Osk left {news 0 8}");
        row("lists.json", "{'text': ['Osk left', 'No way'], 'label': ['a', 'a']}", "Osk left {a 0 8} | No way {a 0 6}");
        row("dygie.jsonl", "{'doc_key': 'd', 'sentences': [['Osk', 'Tave'], ['left', 'Ildra']], 'ner': [[[0, 1, "
                           "'PER']], [[3, 3, 'LOC']]]}");
        row("bigbio.jsonl",
            "{'id': '0', 'passages': [{'text': ['Osk Tave'], 'offsets': [[0, 8]]}, {'text': ['left Ildra'], 'offsets': "
            "[[9, 19]]}], 'entities': [{'type': 'LOC', 'text': ['Ildra'], 'offsets': [[14, 19]]}]}",
            "Osk Tave left Ildra {LOC 14 19}");
        row("times.jsonl", "{'text': 'Osk left', 'start': 1.5, 'end': 3.2}", "Osk left");
        row("stray.csv", "text,start,end,label\nOsk Tave left Ildra,0,8, PER\nOsk Tave left Ildra,14,19,LOC \n");
        row("sentence.csv", "sentence,text,start,end,label\nOsk Tave left Ildra,Osk Tave,0,8,PER\nOsk Tave left "
                            "Ildra,Ildra,14,19,LOC\n");
        row("case.csv", "text,start,end,label\nOsk,0,3,PER\nTave,0,4,Per\n", "Osk {PER 0 3} | Tave {Per 0 4}",
            "--map \"Per=PER\"");
    }
    void spans() { check(); }

    void quotesWithoutOffsets_data()
    {
        columns();
        row("objects.jsonl",
            with("'entities': [{'mention': 'Osk Tave', 'type': 'PER'}, {'text': 'Ildra', 'label': 'LOC'}]"));
        row("pairs.jsonl", with("'entities': [['Osk Tave', 'PER'], ['LOC', 'Ildra']]"));
        row("by-label.jsonl", with("'entities': {'PER': ['Osk Tave'], 'LOC': 'Ildra', 'ORG': []}"));
        row("by-quote.jsonl", with("'entities': {'Osk Tave': 'PER', 'Ildra': 'LOC'}"));
        row("cell.csv", "text,entities\nOsk Tave left Ildra,PER: Osk Tave | LOC: Ildra\n");
        row("brackets.csv", "text,entities\nOsk Tave left Ildra,Osk Tave (PER); Ildra (LOC)\n");
        row("rows.csv", "text,entity,label\nOsk Tave left Ildra,Osk Tave,PER\nOsk Tave left Ildra,Ildra,LOC\n");
        row("longest.jsonl", "{'text': 'Old Ildra, Ildran Ildra', 'entities': [['Ildra', 'A'], ['Old Ildra', 'B']]}",
            "Old Ildra, Ildran Ildra {B 0 9, A 18 23}");
        row("twice.jsonl", "{'text': 'Osk, Osk', 'entities': [['Osk', 'PER']]}", "Osk, Osk {PER 0 3}",
            "more often than they are listed");
        row("absent.jsonl", with("'entities': [{'text': 'Quay', 'label': 'LOC'}]"), "refused",
            "“Quay” is not in the text");
        row("question.csv", "text,label\nWhat city,LOC:city\n", "What city {LOC:city 0 9}");
        row("about.csv", "entity,label,text\nOsk,good,Osk won\nOsk,bad,He lost\n",
            "Osk won {good 0 7} | He lost {bad 0 7}");
        row("topic.csv", "text,label\nOsk left,news: travel\n", "Osk left {news: travel 0 8}");
    }
    void quotesWithoutOffsets() { check(); }

    void offsets_data()
    {
        columns();
        row("any-key.jsonl",
            with("'entities': [{'start': 0, 'end': 7, 'type': 'PER', 'said': 'Osk Tave'}, {'start': 14, 'end': 18, "
                 "'type': 'LOC', 'said': 'Ildra'}]"),
            osk, "end included");
        row("wrong.jsonl", with("'entities': [{'start': 4, 'end': 8, 'type': 'PER', 'mention': 'Ildra'}]"), "refused",
            "covers “Tave”");
        row("other-text.jsonl", with("'entities': [{'start': 0, 'end': 2, 'type': 'PER', 'entity': 'Ewa'}]"), "refused",
            "is “Ewa”");
        row("id.jsonl", with("'entities': [{'start': 0, 'end': 8, 'type': 'PER', 'entity': 'Q7'}, {'start': 14, 'end': "
                             "19, 'type': 'LOC', 'entity': 'Q9'}]"));
        row("bytes.jsonl",
            "{'text': 'Öské met Tave now', 'spans': [{'start': 11, 'end': 15, 'label': 'PER', 'text': 'Tave'}]}",
            "Öské met Tave now {PER 9 13}", "count bytes");
        row("words.csv",
            "text,start,end,label,words_marked\nOsk Tave left Ildra,0,2,PER,Osk Tave\nOsk Tave left "
            "Ildra,3,4,LOC,Ildra\n",
            osk, "count tokens");
        const QByteArray inclusive = with("'label': [[0, 7, 'PER'], [14, 18, 'LOC']]");
        row("few.jsonl", inclusive, "Osk Tave left Ildra {PER 0 7, LOC 14 18}",
            "“Osk Tav” in code points with the end left out, but “Osk Tave”");
        row("few.jsonl --offsets code-points --ends inclusive", inclusive);
        row("more.jsonl", inclusive + "{'text': 'Tave ran', 'label': [[0, 3, 'PER']]}",
            "Osk Tave left Ildra {PER 0 8, LOC 14 19} | Tave ran {PER 0 4}", "judging by");
        row("gliner.json",
            "[{'tokenized_text': ['Osk', 'Tave', 'left', 'Ildra'], 'ner': [[0, 1, 'PER'], [3, 3, 'LOC']]}]");
        row("spert.json", "[{'tokens': ['Osk', 'Tave', 'left', 'Ildra'], 'entities': [{'type': 'PER', 'start': 0, "
                          "'end': 2}, {'type': 'LOC', 'start': 3, 'end': 4}]}]");
        const QByteArray either = "{'tokens': ['Osk', 'Tave', 'left'], 'spans': [[0, 1, 'PER']]}";
        row("either.jsonl", either, "refused", "“Osk” in tokens with the end left out, but “Osk Tave”");
        row("either.jsonl --ends inclusive", either, "Osk Tave left {PER 0 8}");
        row("either.jsonl --ends exclusive", either, "Osk Tave left {PER 0 3}");
    }
    void offsets() { check(); }

    void tokensAndTags_data()
    {
        columns();
        row("under.conll", "Osk B_PER\nTave I_PER\nleft O\nIldra B_LOC\n");
        row("first.bio", "B-PER\tOsk\nI-PER\tTave\nO\tleft\nB-LOC\tIldra\n");
        row("language.txt", "en:Osk\tB-PER\nen:Tave\tI-PER\nen:left\tO\nen:Ildra\tB-LOC\n", osk,
            "“en:” before each token");
        row("comment.conll", "# id 5f\tdomain=en\nOsk _ _ B-PER\nTave _ _ I-PER\nleft _ _ O\nIldra _ _ B-LOC\n");
        row("any-key.csv", "line,word,tag\n1,Osk,B-PER\n1,left,O\n2,Ildra,B-LOC\n",
            "Osk left {PER 0 3} | Ildra {LOC 0 5}");
        row("speech.jsonl", "{'tokens': ['Osk', 'left'], 'tags': ['NNP', 'VBD'], 'ner': ['B-PER', 'O']}",
            "Osk left {PER 0 3}");
        row("pieces.jsonl", with("'tokens': ['osk', 'ta', '##ve', 'left', 'il', '##dra'], 'labels': ['B-PER', 'I-PER', "
                                 "'I-PER', 'O', 'B-LOC', 'I-LOC']"));
        row("numbered.jsonl", "{'sentence': 7, 'tokens': ['Osk', 'left'], 'labels': ['B-PER', 'O']}",
            "Osk left {PER 0 3}", "“sentence” is not the text");
        row("pairs.json", "[[['Osk', 'B-PER'], ['left', 'O']], [['No', 'O']]]", "Osk left {PER 0 3} | No {}");
        row("paddle.tsv", "text_a\tlabel\n青\002岚\002高\tB-LOC\002I-LOC\002O\n", "青岚高 {LOC 0 2}");
        row("quoted.tsv", "'Osk'\t'B-PER'\n'left'\t'O'\n", "Osk left {PER 0 3}");
        row("behind.conll", "Osk PER-B\nTave PER-I\nleft O\nIldra LOC-B\n");
        row("bmes.txt", "青 B-LOC\n岚 M-LOC\n山 E-LOC\n鹿 S-PER\n", "青岚山鹿 {LOC 0 3, PER 3 4}");
        row("bare.tsv", "Osk\tB\nTave\tI\nleft\tO\nIldra\tB\n", "Osk Tave left Ildra {Entity 0 8, Entity 14 19}");
        row("mail.jsonl", "{'tokens': ['to', 'a@b'], 'tags': ['O', 'E_MAIL']}", "to a@b {E_MAIL 3 6}");
        row("nested.tsv", "#\tsource\t[2020]\t\n1\tBank\tB-ORG\tO\n2\tof\tI-ORG\tO\n3\tIldra\tI-ORG\tB-LOC\n",
            "Bank of Ildra {ORG 0 13, LOC 8 13}", "3 + 4 as the tags");
        const QByteArray headed =
            "TOKEN\tNE-COARSE\tNE-FINE\tMISC\n# x:document_id = d\nOsk\tB-PER\tB-PER.myth\tNoSpaceAfter\n!\tO\tO\t_\n";
        row("headed.tsv", headed, "Osk! {PER 0 3}", "were not read: ne-fine");
        row("headed.tsv --field tags=ne-coarse,ne-fine", headed, "Osk! {PER 0 3, PER.myth 0 3}");
        const QByteArray words = "# text = zum "
                                 "Osk\n1-2\tzum\t_\t_\t_\t_\t_\t_\t_\t_\n1\tzu\tzu\tADP\t_\t_\t3\tcase\t_\t_"
                                 "\n2\tdem\tder\tDET\t_\t_\t3\tdet\t_\t_\n3\tOsk\tOsk\tPROPN\t_\t_\t0\troot\t_\t";
        row("tagged.conllu", words + "SpaceAfter=No|NE=B-PER\n", "zum Osk {PER 4 7}");
        row("untagged.conllu", words + "_\n", "zum Osk", "No column holds entity tags");
        row("rows.csv", "Sentence #,Word,POS,Tag\nS 1,Osk,N,B-PER\n,left,V,O\nS 2,Ildra,N,B-LOC\n",
            "Osk left {PER 0 3} | Ildra {LOC 0 5}");
        row("rows.tsv", "Sentence #\tWord\tTag\nS 1\tOsk\tB-PER\n\tleft\tO\nS 2\tIldra\tB-LOC\n",
            "Osk left {PER 0 3} | Ildra {LOC 0 5}");
        row("gaps.csv", "text,label\nOsk,B-PER\nleft,O\n,\nIldra,B-LOC\n", "Osk left {PER 0 3} | Ildra {LOC 0 5}");
        row("rows.jsonl",
            "{'sent': 1, 'token': 'Osk', 'tag': 'PER'}\n{'sent': 1, 'token': 'left', 'tag': 'OTHER'}\n{'sent': 2, "
            "'token': 'No', 'tag': 'OTHER'}",
            "Osk left {PER 0 3} | No {}", "“OTHER” was read as outside");
        row("classes.csv", "text,label\nHello,other\nThanks,joy\nHm,other\n",
            "Hello {other 0 5} | Thanks {joy 0 6} | Hm {other 0 2}");
        row("numpy.csv", "tokens,ner_tags\n'[`Osk` `Tave`\n `left` `Ildra`]','array([`B-PER`, `I-PER`, `O`, `B-LOC`], "
                         "dtype=object)'\n");
        row("labels.jsonl", with("'labels': ['B-PER', 'I-PER', 'O', 'B-LOC']"));
        row("spaced.csv", "sentence,word_labels\nOsk Tave left Ildra,'B-PER,I-PER,O,B-LOC'\n");
        row("short.jsonl", with("'labels': ['B-PER', 'O']"), "refused", "4 tokens, but 2 tags");
        row("chinese.jsonl", "{'words': ['青', '岚', '高'], 'bio': ['B-LOC', 'I-LOC', 'O']}", "青岚高 {LOC 0 2}");
        const QByteArray numbered = "{'tokens': ['Osk', 'Tave', 'left', 'Ildra', '.'], 'labels': [1, 2, 0, 3, 0]}";
        row("numbers.jsonl", numbered, "refused", "--tag-names");
        row("numbers.jsonl --tag-names O,B-PER,I-PER,B-LOC", numbered, "Osk Tave left Ildra . {PER 0 8, LOC 14 19}");
        row("numbers.csv", "word,tag\nOsk,1\nleft,0\n", "refused", "--tag-names");
        row("numbers.csv --tag-names O,B-PER", "word,tag\nOsk,1\nleft,0\n", "Osk left {PER 0 3}");
        row("document-first.conll", "d 0 0 Osk B-PER\nd 0 1 Tave I-PER\nd 0 2 left O\nd 0 3 Ildra B-LOC\n");
        row("numbered-sentences.csv --tag-names O,B-PER",
            "sentence_id,words,labels\n0,Osk,1\n0,left,0\n1,Tave,1\n1,came,0\n",
            "Osk left {PER 0 3} | Tave came {PER 0 4}");
        row("space.txt", "王 B-PER\n明 E-PER\n  O\n在 O\n家 O\n", "王明 在家 {PER 0 2}");
        row("quotation-mark.tsv", "Osk\tB-PER\n\"\"\"\"\tO\n", "Osk \" {PER 0 3}");
        row("spacy-2.json",
            "[{'id': 0, 'paragraphs': [{'raw': 'Osk left.', 'sentences': [{'tokens': [{'orth': 'Osk', 'ner': "
            "'U-PER'}, {'orth': 'left', 'ner': '-'}, {'orth': '.', 'ner': 'O'}]}]}]}]",
            "Osk left. {PER 0 3}");
    }
    void tokensAndTags() { check(); }

    void standoffAndMarkup_data()
    {
        columns();
        row("pubtator.txt",
            "7|t|Osk Tave\r\n7|a|left Ildra\r\n7\t0\t8\tOsk "
            "Tave\tPER\tQ1\r\n7\t14\t19\tIldra\tLOC\r\n7\tNear\tQ1\tQ2\r\n",
            osk, "Relations were not imported: 1");
        row("pubtator-blank-id.txt --from pubtator", " |t|Osk Tave\n |a|left Ildra\n \t0\t8\tOsk Tave\tPER\n",
            "Osk Tave left Ildra {PER 0 8}");
        const auto bioC = [](const char* passage, const char* span) -> QByteArray {
            return QByteArray("<collection><document><id>1</id><passage><offset>0</offset><text>Ösk</text></"
                              "passage><passage><offset>") +
                   passage + "</offset><text>é Ildra</text><annotation><infon key='type'>LOC</infon><location " + span +
                   " length='5'/><text>Ildra</text></annotation></passage></document></collection>";
        };
        row("bioc.xml", bioC("4", "offset='6'"), "Ösk é Ildra {LOC 6 11}");
        row("bioc-bytes.xml", bioC("5", "offset='8'"), "Ösk é Ildra {LOC 6 11}");
        row("bioc-misstated.xml", bioC("9", "offset='6'"), "Ösk é Ildra {LOC 6 11}");
        row("bioc.json",
            "{'documents': [{'id': '1', 'passages': [{'offset': 0, 'text': 'Osk', 'annotations': [{'infons': {'type': "
            "'PER'}, 'text': 'Osk', 'locations': [{'offset': 0, 'length': 3}]}]}]}]}",
            "Osk {PER 0 3}");
        row("cut.xml", bioC("4", "offset='6'").chopped(20), "refused", "cut.xml:1: The XML is not well-formed");
        row("cas.xmi",
            "<?xml version='1.1'?><xmi:XMI xmlns:xmi='http://www.omg.org/XMI' xmlns:cas='http:///uima/cas.ecore' "
            "xmlns:n='http:///a/ner/type.ecore' xmlns:s='http:///a/segmentation/type.ecore'><s:Token sofa='1' "
            "begin='0' end='2'/><n:NamedEntity sofa='1' begin='3' end='6' value='PER'/><n:Time sofa='1' begin='7' "
            "end='10' value='2020' kind='DATE'/><cas:Sofa xmi:id='1' sofaString='🦊&#10;Osk now'/></xmi:XMI>",
            "🦊\nOsk now {PER 2 5, Time 6 9}");
        row("empty.tsv",
            "#FORMAT=WebAnno TSV 3.3\n#T_SP=x.Name|value\n\n#Text=\\u00D6sk\n1-1\t0-3\tÖsk\tPER\n1-1.1\t3-3\t\tGAP\n",
            "Ösk {PER 0 3}", "no width were left out: 1");
        row("entity.xml",
            "<?xml version='1.0'?><!DOCTYPE r [<!ENTITY co 'Osk &#38;#38; Co'>]><r><p><ORG>&co;</ORG> left</p></r>",
            "Osk & Co left {ORG 0 8}");
        row("undefined.xml", "<r><p><PER>Osk</PER>&nbsp;left</p></r>", "Osk&nbsp;left {PER 0 3}", "does not define");
        const QByteArray data = "<?xml version='1.0'?><doc><title>Osk</title><year>1990</year></doc>";
        row("data.xml", data, "refused", "fields of data");
        row("data.xml --from inline", data, "Osk1990 {title 0 3, year 3 7}");
        row("standoff.xml", "<?xml version='1.0'?><r><TEXT>Osk</TEXT><TAGS><NAME start='0' end='3'/></TAGS></r>",
            "refused", "by their offsets");
        row("page.html", "<!DOCTYPE html><html><p>Osk <b>left</b></p></html>", "refused", "web page");
        row("cues.vtt",
            "WEBVTT\n\nNOTE hm\n\nfirst\n00:01.000 --> 00:02.000 line:1\n<v.loud Osk><i>Salt</i> "
            "&amp;<00:01.500><c.red> rain</c>\n\nsecond\n00:03.000 --> 00:04.000\nNo\n",
            "Salt & rain | No");
        row("named.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\ncaf&eacute;\n\n00:03.000 --> 00:04.000\n&lt;3\n",
            "caf&eacute; | <3", "stays as it is written: 1");
        row("cues.srt", "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<font color='red'>Osk</font> <laughs> &amp;\n",
            "Osk <laughs> &amp;");
        row("cues.sbv", "0:00:01.000,0:00:02.000\nOsk\n\n0:00:03.000,0:00:04.000\nleft\n", "Osk | left");
        row("heard.txt", "[00:00.000 --> 00:02.000]  Osk left.\n", "Osk left.");
        row("cues.ass",
            "[Script Info]\n[Events]\nFormat: Layer, Start, End, Name, Text\nComment: "
            "0,0:00:00.00,0:00:01.00,,no\nDialogue: 0,0:00:01.00,0:00:02.00,Osk,{\\i1}Go,\\Nnow{\\p1}m 0 0 l 1 "
            "1{\\p0}\n",
            "Go,\nnow");
    }
    void standoffAndMarkup() { check(); }

    void whatIsNotPlainText_data()
    {
        columns();
        const QByteArray speech = "Osk NNP\nTave NNP\nleft VBD\nIldra NNP\n";
        row("speech.txt", speech, "refused", "looks like columns");
        row("speech.txt --from conll --field tags=2", speech, "Osk Tave left Ildra {NNP 0 8, VBD 9 13, NNP 14 19}");
        row("speech.txt --from text", speech, speech.constData());
        row("slashes.txt", "Osk/B-PER Tave/I-PER left/O\n", "refused", "text with tags");
        row("links.txt", "[Osk](PER) left\n", "refused", "text with tags");
        row("standoff.txt", "Osk left\nT1\tPER 0 3\tOsk\n", "refused", "spans with offsets");
        row("poem.txt", "Osk left now\nTave left too\nRain came down\nIldra went dark\n",
            "Osk left now\nTave left too\nRain came down\nIldra went dark\n");
        row("train.spacy", "\x78\x9C\xEB\x5C", "refused", "DocBin");
        row("admin.ser", "\xAC\xED", "refused", "secondary format");
        row("cas.json", "{'%TYPES': {}, '%FEATURE_STRUCTURES': []}", "refused", "UIMA CAS JSON");
        row("old.xls", "\xD0\xCF\x11\xE0", "refused", "Save it as .xlsx");
    }
    void whatIsNotPlainText() { check(); }

    void replies_data()
    {
        columns();
        const auto reply = [](const char* name, const QByteArray& text) {
            row(name, "{'doc_text': 'Osk Tave left Ildra', 'reply': '" + text + "'}");
        };
        reply("lines.jsonl --ontology mythner", "- **PER**: Osk Tave\\nLOC: Ildra\\nORG: none");
        reply("label-last.jsonl --ontology mythner", "Osk Tave: PER\\nIldra: LOC");
        reply("bullets.jsonl --ontology mythner", "1. **Osk Tave** - PER\\n- Ildra (LOC)");
        reply("table.jsonl --ontology mythner", "| Name | Type |\\n|---|---|\\n| Osk Tave | PER |\\n| Ildra | LOC |");
        reply("headed.jsonl --ontology mythner", "**PER:**\\n- Osk Tave\\n\\nLOC:\\n* Ildra\\nVerbs:\\n- left");
        row("copy.jsonl --ontology mythner", "{'doc_text': 'Osk left Ildra', 'reply': 'Osk left Ildra (LOC)'}",
            "Osk left Ildra {}");
        reply("pairs.jsonl --ontology mythner", "(Osk Tave, PER)\\n(`Ildra`, `LOC`)");
        reply("tokens.jsonl --ontology mythner",
              "[(`Osk`, `B-PER`), (`Tave`, `I-PER`), (`left`, `O`), (`Ildra`, `B-LOC`)]");
    }
    void replies() { check(); }

    void encodings_data()
    {
        columns();
        row("cyrillic.txt",
            "\xCE\xF1\xEA \xF3\xE5\xF5\xE0\xEB \xE8\xE7 \xE3\xEE\xF0\xEE\xE4\xE0 \xED\xE0 "
            "\xF0\xE0\xF1\xF1\xE2\xE5\xF2\xE5, \xE8 \xED\xE8\xEA\xF2\xEE \xE5\xE3\xEE \xED\xE5 \xE2\xE8\xE4\xE5\xEB.",
            "Оск уехал из города на рассвете, и никто его не видел.", "windows-1251");
        row("named.txt --encoding KOI8-R", "\xEF\xD3\xCB", "Оск");
    }
    void encodings() { check(); }
};

REGISTER_TEST(ForeignShapesTest)
#include "ForeignShapesTest.moc"
