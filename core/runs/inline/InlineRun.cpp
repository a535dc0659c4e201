#include "core/runs/inline/InlineRun.h"

#include "core/model/Remarks.h"
#include "core/runs/inline/ReadReply.h"
#include "core/runs/matching/Tags.h"
#include "core/text/Boundaries.h"

namespace spanbench {

namespace {

QString grammarLiteral(const QString& text)
{
    QString literal;
    for (const QChar c : text)
        literal +=
            c < u' ' || c == u'"' || c == u'\\' ? u"\\x%1"_s.arg(int(c.unicode()), 2, 16, QChar(u'0')) : QString(c);
    return u'"' + literal + u'"';
}

/// The grammar cannot remember which tag is open, so it allows any to close it.
QString withMatchingClosers(const QString& reply, const Text& source, const Ontology& ontology)
{
    const Text text(reply);
    QString mended;
    int copied = 0;
    std::optional<LabelId> open;
    for (const Tag& tag : findTags(text, ontology)) {
        if (!tag.label || source.string().contains(text.slice(tag.place)))
            continue;
        if (tag.kind == Tag::Closing && open) {
            mended += text.slice({copied, tag.place.start}) + u"</%1>"_s.arg(tagName(ontology.label(*open).name));
            copied = tag.place.end;
        }
        open = tag.kind == Tag::Opening ? tag.label : std::nullopt;
    }
    return mended + text.slice({copied, text.length()});
}

} // namespace

Annotation readInlineReply(const ChatReply& reply, const RunPlan& plan, const Text& text, const Ontology& ontology,
                           const Progress& progress)
{
    if (const QString lack = reply.lackOfText(); !lack.isEmpty())
        return failedAnnotation(lack);
    const QString tagged = plan.settings.forcedCopy ? withMatchingClosers(reply.text, text, ontology) : reply.text;
    Annotation annotation = readReply(
        text, tagged, reply.outcome == Outcome::CutShort ? ReplyEnd::CutShort : ReplyEnd::Whole, ontology, progress);

    // Ollama's /v1 cuts a prompt that is too long and still answers 200. No tokenizer fits 8 characters in a token.
    const qint64 characters = plan.systemPrompt.simplified().size() + text.string().simplified().size();
    constexpr qint64 smallestCutPrompt = 1000;
    if (reply.inputTokens >= smallestCutPrompt && characters > reply.inputTokens * 8) {
        Remarks remarks = Remarks::of(annotation);
        remarks.repairs << tr("The server counted only %1 input tokens for %2 characters, so it may have cut the "
                              "prompt. Raise its context length.")
                               .arg(grouped(reply.inputTokens), grouped(characters));
        remarks.storeIn(annotation);
    }
    return annotation;
}

QString forcedCopyGrammar(const Text& text, const Ontology& ontology)
{
    QStringList names;
    for (const Label& label : ontology.labels())
        names << grammarLiteral(tagName(label.name));
    QString grammar = u"root ::= o0\nname ::= %1\nopen ::= \"<\" name \">\"\nclose ::= \"</\" name \">\"\n"_s.arg(
        names.join(u" | "_s));
    // Before word N, rule oN holds outside a span and rule iN inside one.
    const Boundaries characters(text, Granularity::Character);
    int count = 0;
    int done = 0;
    while (auto word = characters.nextUnit(done)) {
        while (splitsWord(text, word->end))
            word->end = characters.after(word->end);
        grammar += u"o%1 ::= %3 (%4 o%2 | open %4 i%2)\ni%1 ::= %3 %4 i%2 | close o%1\n"_s.arg(
            QString::number(count), QString::number(count + 1), grammarLiteral(text.slice({done, word->start})),
            grammarLiteral(text.slice(*word)));
        done = word->end;
        ++count;
    }
    return grammar + u"o%1 ::= %2\ni%1 ::= close o%1\n"_s.arg(QString::number(count),
                                                              grammarLiteral(text.slice({done, text.length()})));
}

} // namespace spanbench
