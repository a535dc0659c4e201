#include "core/runs/inline/ReadReply.h"

#include "core/runs/inline/ReplyAlignment.h"
#include "core/runs/inline/StrayMarks.h"
#include "core/runs/matching/Framing.h"
#include "core/runs/matching/QuoteList.h"
#include "core/text/Boundaries.h"
#include "core/text/UnitSearch.h"

namespace spanbench {
namespace {

/// Where a span whose tag was never closed most likely ends: after a run of capitalised words, else with its clause.
int guessEnd(const Text& text, Range range)
{
    constexpr int longestGuess = 80;
    range = text.trimmed(range);
    range.end = std::min(range.end, range.start + longestGuess);
    const bool isName = !range.isEmpty() && QChar::isUpper(text.at(range.start));
    for (int i = range.start + 1; i < range.end; ++i) {
        const char32_t c = text.at(i);
        const char32_t next = i + 1 < text.length() ? text.at(i + 1) : U' ';
        const bool endsClause =
            std::u32string_view(U"\n，。；：！？、").find(c) != std::u32string_view::npos ||
            (std::u32string_view(U",.;:!?)").find(c) != std::u32string_view::npos && !QChar::isLetterOrNumber(next));
        if (endsClause || (isName && c == U' ' && !QChar::isUpper(next)))
            return i;
    }
    return range.end;
}

class InlineReader {
public:
    InlineReader(const Text& source, const Text& reply, const Ontology& ontology, const Progress& progress)
        : m_source(source), m_folded(fold(source)), m_ontology(ontology)
    {
        const std::vector<Tag> tags = findTags(reply, ontology);
        std::vector<bool> keep(tags.size());
        QHash<QString, bool> inSource;
        UnitSearch search(m_folded.units);
        for (size_t i = 0; i < tags.size(); ++i) {
            const QString literal = reply.slice(tags[i].naming);
            if (!inSource.contains(literal))
                inSource.insert(literal, search.find(fold(Text(literal)).units) >= 0);
            keep[i] = inSource.value(literal);
        }
        m_reply = untag(reply, tags, keep);
        m_alignment.emplace(source, m_folded, m_reply, progress);

        // Only the alignment tells the source's own "<PER>" from the model's.
        bool changed = false;
        for (const auto& [index, range] : m_reply.keptTags) {
            keep[index] = m_alignment->isCopied(range) || !tags[index].label;
            changed = changed || !keep[index];
        }
        if (changed) {
            m_reply = untag(reply, tags, keep);
            m_alignment.emplace(source, m_folded, m_reply, progress);
        }
        m_strays = strayMarks(m_reply, *m_alignment, ontology);
    }

    /// The state that the reply earns as a copy of the document.
    State judge(ReplyEnd end) const
    {
        const auto& coverage = m_alignment->coverage();
        if (coverage.source == 0)
            return State::Finished;
        const double covered = double(coverage.equal) / coverage.source;
        const double faithful = double(coverage.equal) / std::max(1, coverage.stretch);
        const bool tagged = std::ranges::any_of(m_reply.marks, [&](const TaggedReply::Mark& mark) {
            return mark.label && std::holds_alternative<Range>(m_alignment->place(mark.range));
        });
        // A reply that marks something is no refusal. Any other must show that it is none.
        const bool marked = !m_strays.isEmpty() || std::ranges::any_of(m_reply.marks, [&](const auto& mark) {
            return liesInCopy(mark) && (mark.label || !m_alignment->enclosesAll(mark.range));
        });
        if (!marked && !givesCopyAsAnswer())
            return State::Failed;

        constexpr int slack = 16;
        const bool stopsEarly =
            end == ReplyEnd::CutShort || coverage.missingTail > std::max(slack, coverage.source / 50);
        if (marked ? covered >= (tagged ? 0.65 : 0.85) || (covered >= 0.5 && faithful >= 0.6)
                   : covered >= 0.75 && faithful >= 0.7)
            return stopsEarly ? State::Partial : State::Finished;
        const int reached = coverage.source - coverage.missingTail;
        const bool isOpening = coverage.missingHead <= slack && faithful >= 0.8 && coverage.equal >= reached * 0.7 &&
                               coverage.equal >= (end == ReplyEnd::CutShort && tagged ? 1 : slack);
        return isOpening ? State::Partial : State::Failed;
    }

    bool mentionsDocument() const
    {
        const auto& coverage = m_alignment->coverage();
        return m_reply.marks.empty() && coverage.equal >= coverage.source * 0.85;
    }

    SpanList spans(State state, Remarks& remarks) const
    {
        SpanList spans;
        for (const TaggedReply::Mark& mark : m_reply.marks) {
            if (isPackaging(mark))
                continue;
            const auto placed = state == State::Failed ? DroppedSpan{.reason = tr("The reply is not this document.")}
                                                       : place(mark, state);
            if (const Range* range = std::get_if<Range>(&placed)) {
                spans.push_back({range->start, range->end, *mark.label});
                continue;
            }
            DroppedSpan dropped = std::get<DroppedSpan>(placed);
            dropped.text = excerpt(m_reply.text.slice(mark.range), 200);
            dropped.label = mark.label ? m_ontology.label(*mark.label).name : mark.name;
            remarks.dropped.append(dropped);
        }
        remarks.dropped << m_strays;
        normalize(spans);
        return spans;
    }

    QStringList repairs() const
    {
        const auto& coverage = m_alignment->coverage();
        const QString& copy = m_reply.text.string();
        const QString source = m_source.string().trimmed();
        QStringList repairs;
        const bool wrapped = std::ranges::any_of(m_reply.marks, [](const auto& mark) { return !mark.label; });
        const auto [before, after] = talk();
        // Without a span to vouch for the reply, the user should see what it said.
        if (m_reply.marks.empty() && wordCount(before + after) > 0)
            repairs << tr("Nothing is marked. Beside its copy, the model wrote: “%1”")
                           .arg(excerpt(before + u' ' + after, 200));
        else if (coverage.talk > 0)
            repairs << tr("Text before or after the document was set aside.");
        if (!copy.contains(source) || coverage.equal < coverage.source)
            repairs << tr("The model altered the text.");
        if (m_reply.tagsMended)
            repairs << tr("Tags that did not pair up were mended.");
        if (wrapped)
            repairs << tr("Tags that name no label were set aside.");
        return repairs;
    }

private:
    bool labelsDocuments() const { return m_ontology.structure == Structure::WholeDocument; }

    bool liesInCopy(const TaggedReply::Mark& mark) const
    {
        const Range copy = m_alignment->copy();
        const Range marked = m_reply.text.trimmed(mark.range);
        return mark.closed && !marked.isEmpty() ? marked.overlaps(copy)
                                                : copy.contains(marked.isEmpty() ? mark.range.start : marked.start);
    }

    /// <text>…</text> around the whole is packaging, and a lone <br> is layout.
    bool isPackaging(const TaggedReply::Mark& mark) const
    {
        if (mark.label)
            return false;
        if (!mark.closed || mark.range.isEmpty())
            return isLayoutName(mark.name) || !liesInCopy(mark);
        return m_alignment->enclosesAll(mark.range) &&
               (isLayoutName(mark.name) || (m_reply.marks.size() > 1 && !labelsDocuments()));
    }

    /// What stands before the copy, and after it.
    std::pair<QString, QString> talk() const
    {
        const Range copy = m_alignment->copy();
        QString before = m_reply.text.slice({0, copy.start});
        QString after = m_reply.text.slice({copy.end, m_reply.text.length()});
        // After an echo of the input, the answer is the last copy.
        const QString copied = m_reply.text.slice(copy);
        if (const qsizetype again = copied.isEmpty() ? -1 : after.lastIndexOf(u'\n' + copied); again >= 0) {
            before += after.first(again + 1);
            after.remove(0, again + 1 + copied.size());
        }
        before.replace(copied + u'\n', u"\n"_s);

        // A first or last word that the model changed is not aligned, and yet no talk.
        const auto& coverage = m_alignment->coverage();
        if (const QString head = before.section(u'\n', -1); coverage.missingHead > 0 && wordCount(head) <= 1)
            before.chop(head.size());
        if (const QString tail = after.section(u'\n', 0, 0); coverage.missingTail > 0 && wordCount(tail) <= 1)
            after.remove(0, tail.size());
        return {before, after};
    }

    bool givesCopyAsAnswer() const
    {
        const auto [before, after] = talk();
        return isGivenAsAnswer(before, after) && !listsLabels(after, m_ontology);
    }

    std::variant<Range, DroppedSpan> place(const TaggedReply::Mark& mark, State state) const
    {
        if (!mark.label)
            return DroppedSpan{.reason = tr("The label is not in the ontology.")};
        if (labelsDocuments())
            return m_source.whole();
        if (mark.closed)
            return m_alignment->place(mark.range);
        if (state == State::Partial && mark.range.end == m_reply.text.length())
            return DroppedSpan{.reason = tr("The reply ends inside it.")};
        return m_alignment->place({mark.range.start, guessEnd(m_reply.text, mark.range)});
    }

    const Text& m_source;
    FoldedText m_folded;
    const Ontology& m_ontology;
    TaggedReply m_reply;
    std::optional<ReplyAlignment> m_alignment;
    QList<DroppedSpan> m_strays;
};

/// The labels that a reply's dropped spans name, and that `ontology` lacks in any spelling, are added to it.
bool addLabelsOfDropped(const Annotation& annotation, Ontology& ontology)
{
    constexpr int mostFromOneReply = 200;
    int added = 0;
    LabelResolver labels(ontology);
    for (const DroppedSpan& span : Remarks::of(annotation).dropped) {
        if (labels.resolve(span.label) || isLayoutName(span.label) || added == mostFromOneReply)
            continue;
        ontology.findOrAdd(span.label);
        labels = LabelResolver(ontology);
        ++added;
    }
    return added > 0;
}

} // namespace

Annotation readReply(const Text& source, const QString& reply, ReplyEnd end, const Ontology& ontology,
                     const Progress& progress)
{
    const QString answer = withoutThinking(reply, source.string(), ontology);
    if (answer.trimmed().isEmpty())
        return failedAnnotation(reply.trimmed().isEmpty() ? tr("The reply is empty.")
                                                          : tr("The reply holds only the model's thinking."));
    Annotation annotation;
    Remarks remarks;
    if (answer.size() != reply.size())
        remarks.repairs << tr("The model's thinking was set aside.");

    const InlineReader reader(source, Text(answer), ontology, progress);
    annotation.state = reader.judge(end);
    Remarks ofCopy = remarks;
    annotation.spans = reader.spans(annotation.state, ofCopy);
    const bool isCopy = annotation.state != State::Failed;
    const bool mayList = !isCopy || (annotation.spans.empty() && !source.string().contains(u'{'));
    const QuoteList listed = mayList ? readQuoteList(answer, {source, source}, ontology) : QuoteList();
    if (listed.verdict == QuoteList::Quotes || (listed.verdict == QuoteList::NothingFound && !isCopy)) {
        remarks.dropped = listed.dropped;
        annotation.spans = placeQuotes(source, listed.quotes, ontology, remarks, progress);
        annotation.state = end == ReplyEnd::CutShort || listed.cutShort || !listed.failure.isEmpty() ? State::Partial
                                                                                                     : State::Finished;
        remarks.repairs << (listed.quotes.empty() ? tr("The model gave an empty list instead of the text.")
                                                  : tr("The model listed quotes instead of tagging the text."));
    } else {
        remarks = ofCopy;
        if (isCopy)
            remarks.repairs << reader.repairs();
        else if (remarks.dropped.isEmpty())
            remarks.dropped = listed.dropped;
    }

    if (annotation.state != State::Finished && !listed.failure.isEmpty())
        remarks.error = tr("The reply reports a failure: “%1”").arg(listed.failure);
    else if (annotation.state == State::Failed)
        remarks.error = (reader.mentionsDocument()
                             ? tr("The reply marks nothing and only quotes the document, as a refusal does: “%1”")
                             : tr("The reply is not this document: “%1”"))
                            .arg(excerpt(answer, 100));
    else if (annotation.state == State::Partial)
        remarks.error = end == ReplyEnd::CutShort ? tr("The reply was cut short. The spans so far are kept.")
                                                  : tr("The reply stops early. The spans so far are kept.");
    else
        annotation.fidelity =
            remarks.repairs.isEmpty() && remarks.dropped.isEmpty() ? Fidelity::Verbatim : Fidelity::Repaired;
    remarks.storeIn(annotation);
    return annotation;
}

Annotation readRecordedReply(const Text& source, const QString& reply, Ontology& ontology, const Progress& progress)
{
    Annotation annotation = readReply(source, reply, ReplyEnd::Whole, ontology, progress);
    if (ontology.closed || annotation.droppedCount == 0)
        return annotation;
    // Only a name that gives a span becomes a label, so that a tag in the model's talk does not.
    Ontology widest = ontology;
    if (!addLabelsOfDropped(annotation, widest))
        return annotation;
    for (const Span& span : readReply(source, reply, ReplyEnd::Whole, widest, progress).spans)
        ontology.findOrAdd(widest.label(span.label).name);
    return readReply(source, reply, ReplyEnd::Whole, ontology, progress);
}

} // namespace spanbench
