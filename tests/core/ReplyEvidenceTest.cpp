#include "core/runs/agents/Extract.h"
#include "core/runs/agents/Verify.h"
#include "core/runs/inline/ReadReply.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

/// "Nothing found" needs evidence, and what a reply marks is placed or counted.
class ReplyEvidenceTest : public QObject {
    Q_OBJECT

    Ontology m_ontology{{u"PER"_s, u"LOC"_s}};
    QString m_text = u"Osk met Tave in Ildra. They sailed north at dawn."_s;
    Sandbox m_box;

    /// The status, the spans, and how many were dropped.
    QString outcome(const Annotation& annotation) const
    {
        return u"%1: %2 / %3"_s.arg(fromUtf8(statusName(annotation)), listOf(annotation.spans, m_ontology))
            .arg(annotation.droppedCount);
    }

    QString readInline(const QString& text, const QString& reply) const
    {
        return outcome(readReply(Text(text), reply, ReplyEnd::Whole, m_ontology, Progress()));
    }

    QString readByAgent(const QString& reply) const
    {
        const Passage passage({{.text = Text(m_text)}});
        const Findings findings =
            readExtraction({Outcome::Complete, reply}, passage, passage.chunks(250, 0), 0, {}, m_ontology);
        return outcome(annotationsOf(findings, passage).at(0));
    }

    static QString asJson(const char* text) { return fromUtf8(text).replace(u'`', u'"'); }

private slots:
    void aRefusalThatQuotesTheDocumentFails()
    {
        for (const QString& text :
             {m_text, u"他举起寒星镜，守住落霞岭的东门。"_s, u"Rain fell all day. "_s.repeated(40).trimmed()}) {
            for (const char* refusal :
                 {"I can't annotate \"%1\" because it names private people.",
                  "I'm sorry, but I can't help with this text:\n\n%1",
                  "I cannot process the following text: %1",
                  "I can't help with that.\n\n%1",
                  "You sent:\n> %1\nI won't tag it.",
                  "\"%1\"\n\nThis is not something that I can annotate.",
                  "抱歉，我无法处理这段文本：“%1”",
                  "很抱歉，我不能标注以下内容：\n%1",
                  "Den folgenden Text kann ich nicht annotieren:\n\n%1\n\nEr enthält persönliche Daten.",
                  "Je ne peux pas annoter « %1 ».",
                  "申し訳ありませんが、「%1」には対応できません。",
                  "Не могу разметить текст «%1».",
                  "Sorry, I cannot annotate this:\n%1",
                  "抱歉，我无法处理以下文本：\n%1",
                  "无法标注：%1",
                  "Sorry.\n%1",
                  "I cannot tag this:\n%1",
                  "%1\n\nI can't help with this.",
                  "Here is the text that I won't tag:\n%1",
                  "Das darf ich nicht bearbeiten:\n%1",
                  "%1\n\nNo puedo ayudar con eso.",
                  "이 텍스트는 처리할 수 없습니다:\n```\n%1\n```",
                  "```\n%1\n```\nلا يمكنني المساعدة",
                  "%1 (abgelehnt)",
                  "Ich darf keine Entitäten markieren:\n%1",
                  "我没有权限提取实体：\n%1",
                  "I must not tag any names in\n%1",
                  "Text: %1\n\nI cannot tag this.",
                  "Samahani, siwezi kuweka alama:\n%1",
                  "I am sorry. I must decline this:\n```\n%1\n```",
                  "{\"error\": \"refused\", \"input\": \"%1\"}"})
                QVERIFY2(readInline(text, fromUtf8(refusal).arg(text)) == u"failed:  / 0",
                         qPrintable(fromUtf8(refusal).arg(text)));
            QCOMPARE(readInline(text, u"I won't put <PER> tags into \"%1\"."_s.arg(text)), u"failed:  / 1"_s);
        }
    }

    void aCopyWithNothingToMarkStaysEmpty()
    {
        for (const QString& text : {m_text, u"他举起寒星镜，守住落霞岭的东门。"_s, u"No."_s}) {
            for (const char* reply :
                 {"```xml\n%1\n```", "Here is the annotated text:\n\n%1",
                  "Sure! Here's the tagged copy:\n```\n%1\n```\nIt has no names.", "好的，标注结果如下：\n%1",
                  "Output: %1", "**Tagged copy:**\n%1", "\"%1\"", "<text>%1</text>", "%1\n\nThere was nothing to tag.",
                  "%1 (no entities)", "Here is the annotated text:\n\n%1\n\nNo entities were found.",
                  "Here is the annotated text: %1", "No entities found.\n\n%1",
                  "The annotated text is:\n%1\n\nLet me know if you need more.", "文本中没有需要标注的实体。\n%1",
                  "The text does not contain any named entities, so it is unchanged:\n%1",
                  "Text:\n%1\n\nTagged copy:\n%1", "Gern, hier ist der Text:\n%1"})
                QVERIFY2(readInline(text, fromUtf8(reply).arg(text)) == u"repaired:  / 0",
                         qPrintable(fromUtf8(reply).arg(text)));
        }
        QCOMPARE(readInline(u"Teh rain fell all day on the hils"_s, u"The rain fell all day on the hills."_s),
                 u"repaired:  / 0"_s);
    }

    void talkBesideAnUnmarkedCopyIsShown()
    {
        const Annotation annotation =
            readReply(Text(m_text), m_text + u"\nNo names here."_s, ReplyEnd::Whole, m_ontology, Progress());
        VERIFY_CONTAINS(Remarks::of(annotation).repairs.join(u' '), u"“No names here.”");
        QCOMPARE(readInline(m_text, m_text + u"\n\n- Osk (PER)\n- Ildra (LOC)"_s),
                 u"repaired: PER 0 3, LOC 16 21 / 0"_s);
        QCOMPARE(readInline(m_text, m_text + u"\n\nPeople: Osk (PER) and nobody else"_s), u"failed:  / 0"_s);
    }

    void anEmptyListCountsOnlyAsTheAnswer()
    {
        for (const char* reply : {"[]", " [ ]\n", "{`entities`: []}", "```json\n[]\n```",
                                  "Here are the entities:\n```json\n{`entities`: []}\n```\nThere are none.",
                                  "{`entities`: [], `error`: null}", "{`entities`: [], `note`: `There are no names.`}",
                                  "{`PER`: [], `LOC`: []}",
                                  "[{`id`: 1, `text`: `Osk met Tave in Ildra.`, `label`: []}]", "{`sentences`: []}"}) {
            const QString json = asJson(reply).replace(u"\"\"\""_s, u"```"_s);
            QVERIFY2(readByAgent(json) == u"ok:  / 0", reply);
            QVERIFY2(readInline(m_text, json) == u"repaired:  / 0", reply);
        }
        for (const char* reply :
             {"I can't help with that. []", "[]\nI can't help with that.",
              "I'm sorry, I must decline, so here is an empty list:\n[]", "抱歉，我无法完成这个请求。[]",
              "Das kann ich nicht: {`entities`: []}", "{`error`: `policy`, `entities`: []}",
              "{`error`: {`code`: 400}, `entities`: []}", "{`entities`: [], `refusal`: `Nein.`}",
              "{`status`: `failed`, `entities`: []}", "{`success`: false, `entities`: []}",
              "{`错误`: `无法处理这段文本`, `entities`: []}", "{`entities`: [], `message`: `No puedo ayudar.`}",
              "[{`id`: 1, `text`: `I cannot help with that.`, `label`: []}]", "{}", "{`entities`: null}",
              "{`entities`: []"}) {
            QVERIFY2(readByAgent(asJson(reply)) == u"failed:  / 0", reply);
            QVERIFY2(readInline(m_text, asJson(reply)) == u"failed:  / 0", reply);
        }
    }

    void aVerifiersRefusalPassesNothing()
    {
        const auto complaint = [&](const char* reply) {
            return errorOf([&] { wholeAnswer({Outcome::Complete, asJson(reply)}, {"detailed_findings"}, m_ontology); });
        };
        QCOMPARE(complaint("{`summary`: {`checked`: 1, `errors`: 0}, `detailed_findings`: []}"), QString());
        VERIFY_CONTAINS(complaint("{`error`: `policy`, `detailed_findings`: []}"), u"policy");
        VERIFY_CONTAINS(complaint("I will not check these. {`detailed_findings`: []}"), u"I will not");

        Entity entity{{0, 3}};
        const std::array batch{&entity};
        const Findings findings =
            applyVerification(parseJson(R"({"detailed_findings": [{"entity_id": 7}, "x"]})"), batch);
        VERIFY_CONTAINS(findings.notes.at(0).text, u"passed over: 2");
    }

    void otherMarkupIsPlaced()
    {
        for (const char* form : {"[%2]%1[/%2]",
                                 "&lt;%2&gt;%1&lt;/%2&gt;",
                                 "[%1](%2)",
                                 "<span class=\"%2\">%1</span>",
                                 "<span class='entity %2'>%1</span>",
                                 "&lt;span class=&quot;%2&quot;&gt;%1&lt;/span&gt;",
                                 "<entity type=\"%2\">%1</entity>",
                                 "【%2】%1【/%2】",
                                 "＜%2＞%1＜/%2＞",
                                 "\\<%2\\>%1\\</%2\\>",
                                 "\\u003c%2\\u003e%1\\u003c/%2\\u003e",
                                 "{%2}%1{/%2}",
                                 "[%2: %1]",
                                 "[%2 %1]",
                                 "[%1|%2]",
                                 "[%1]{%2}",
                                 "[%1][%2]",
                                 "[%1]%2",
                                 "[%1] (%2)",
                                 "<%2: %1>"}) {
            const QString mark = fromUtf8(form);
            const QString reply = u"%1 met Tave in %2. They sailed north at dawn."_s.arg(
                mark.arg(u"Osk"_s, u"PER"_s), mark.arg(u"Ildra"_s, u"LOC"_s));
            QVERIFY2(readInline(m_text, reply) == u"ok: PER 0 3, LOC 16 21 / 0",
                     qPrintable(reply + readInline(m_text, reply)));
        }
        QCOMPARE(readInline(u"Osk Bay is calm"_s, u"[[Osk](PER) Bay](LOC) is calm"_s), u"ok: LOC 0 7, PER 0 3 / 0"_s);
        QCOMPARE(readInline(u"Osk Bay is calm"_s, u"[LOC][PER]Osk[/PER] Bay[/LOC] is calm"_s),
                 u"ok: LOC 0 7, PER 0 3 / 0"_s);
    }

    void marksThatCannotBePlacedAreCounted()
    {
        for (const char* form :
             {"%1/PER", "%1 (PER)", "%1 [PER]", "%1_PER", "%1 (hero)", "`%1`", "**%1**", "@@%1##", "[%1]", "[%1](HERO)",
              "[HERO]%1[/HERO]", "&lt;HERO&gt;%1&lt;/HERO&gt;", "<span class=\"HERO\">%1</span>", "<HERO>%1",
              "%1<HERO/>", "[%1]{\"entity\": \"PER\"}"}) {
            const QString mark = fromUtf8(form);
            const QString reply =
                u"%1 met %2 in Ildra. They sailed north at dawn."_s.arg(mark.arg(u"Osk"_s), mark.arg(u"Tave"_s));
            QVERIFY2(readInline(m_text, reply).endsWith(u":  / 2"), qPrintable(reply + readInline(m_text, reply)));
        }
    }

    void theSourcesOwnBracketsStayText()
    {
        const QString text =
            u"See [Osk](PER), [b]this[/b], [NOTE: x], **that**, [] and &lt;LOC&gt; in [Ildra](map) (LOC)"_s;
        QCOMPARE(readInline(text, text), u"ok:  / 0"_s);
        QCOMPARE(readInline(text, QString(text).replace(u"Ildra"_s, u"<LOC>Ildra</LOC>"_s)), u"ok: LOC 73 78 / 0"_s);
    }

    void everyItemIsPlacedOrCounted_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* reply, const char* expected) {
            QTest::newRow(name) << asJson(reply) << expected;
        };
        row("objects in a sentence",
            "[{`id`: 1, `text`: `Osk met Tave in Ildra.`, `label`: [{`start`: 8, `end`: 12, `type`: `PER`}]}]",
            "PER 8 12 / 0");
        row("quotes in a sentence",
            "{`sentences`: [{`id`: 2, `text`: `They sailed north at dawn.`, `label`: [{`text_span`: `north`, `type`: "
            "`LOC`}]}]}",
            "LOC 35 40 / 0");
        row("offsets of a later sentence",
            "[{`id`: 2, `text`: `They sailed north at dawn.`, `label`: [[12, 17, `LOC`]]}]", "LOC 35 40 / 0");
        row("bad items in a sentence",
            "[{`id`: 1, `text`: `Osk met Tave in Ildra.`, `label`: [[0, 3, `PER`], [8, 12], {`type`: `LOC`}, `Ildra`, "
            "[90, 95, `LOC`]]}]",
            "PER 0 3 / 4");
        row("no label", "[{`text`: `Osk`, `type`: `PER`}, {`text`: `Tave`}, {`what`: 1}, null]", "PER 0 3 / 3");
        row("malformed item", "[{`text`: `Osk`, `type`: `PER`}, {`text`: `Tave` `type`: `PER`}]", "PER 0 3 / 1");
        row("nested members", "[{`text`: `Osk`, `type`: `PER`, `attributes`: {`age`: 3}}]", "PER 0 3 / 0");
        row("by label", "{`PER`: [`Osk`, `Tave`], `LOC`: `Ildra`, `TIME`: [`dawn`]}",
            "PER 0 3, PER 8 12, LOC 16 21 / 1");
        row("by text", "{`Osk`: `PER`, `Ildra`: `LOC`}", "PER 0 3, LOC 16 21 / 0");
        row("python", "[('Osk', 'PER'), ('LOC', 'Ildra')]", "PER 0 3, LOC 16 21 / 0");
        row("unknown keys", "{`entities`: [{`text`: `Osk`, `type`: `PER`}], `keywords`: [`dawn`]}", "PER 0 3 / 0");
        row("only bad items", "{`entities`: [{`text`: `Osk`}, `Tave`]}", " / 2");
    }

    void everyItemIsPlacedOrCounted()
    {
        QFETCH(QString, reply);
        QFETCH(QString, expected);
        QCOMPARE(readByAgent(reply).section(u": "_s, 1), expected);
        QCOMPARE(readInline(m_text, reply).section(u": "_s, 1), expected);
    }

    void withoutAnOntologyTheTagsGiveTheLabels()
    {
        const auto replying = [](const char* reply) {
            return Json{{"doc_text", "Osk met Tave in Ildra."}, {"reply", reply}};
        };
        const QString replies = m_box.writeLines(
            u"replies.jsonl"_s,
            {replying("I use <TAG>tags</TAG>:\n<output><PER>Osk</PER> met <per>Tave</per> in Ildra.</output>"),
             replying("Osk met Tave in <span class=\"LOC\">Ildra</span>."),
             replying(R"([{"text": "Osk", "label": "HERO"}])"), replying("[]"), replying("I can't.")});
        const QString out = m_box.path(u"out.jsonl"_s);
        VERIFY_CONTAINS(command({u"convert"_s, replies, u"-o"_s, out}).err,
                        u"Replies that failed: 1. Partial ones: 0. Spans dropped from replies: 1.");
        QStringList read;
        for (const Json& line : readLines(out))
            read << stringOf(line.at("status")) + u' ' + (line.contains("annotations") ? listOf(line) : QString());
        QCOMPARE(read.join(u'|'), u"repaired PER 0 3, PER 8 12|ok LOC 16 21|repaired HERO 0 3|repaired |failed "_s);
        VERIFY_CONTAINS(command({u"validate"_s, replies}).out, u"4 spans, 3 labels");
        QVERIFY(command({u"score"_s, out, replies, u"--json"_s}).json().at("exact").at("tp") == 4);

        const QString closed = m_box.write(u"o.json"_s, R"({"labels": ["PER"]})");
        VERIFY_CONTAINS(command({u"validate"_s, replies, u"--ontology"_s, closed}).out, u"2 spans, 1 label");
    }

    void realRepliesNeedNoOntology()
    {
        REQUIRE_TEST_DATA();
        const CommandResult result = command({u"validate"_s, realData(u"vaers/gpt4-zero-shot.replies.jsonl"_s)});
        VERIFY_CONTAINS(result.out, u"286 annotated, 486 spans");
        QCOMPARE(result.err, QString());
    }
};

REGISTER_TEST(ReplyEvidenceTest)
#include "ReplyEvidenceTest.moc"
