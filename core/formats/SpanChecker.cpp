#include "core/formats/SpanChecker.h"

namespace spanbench {
namespace {

QString describe(const RecordSpan& span)
{
    return tr("The span [%1, %2) %3").arg(span.start).arg(span.end).arg(excerpt(fromUtf8(span.label), 40));
}

bool liesWithin(const RecordSpan& span, qint64 length)
{
    return span.start >= 0 && span.start < span.end && span.end <= length;
}

bool quotesText(const RecordSpan& span, const Text& text)
{
    return !span.text ||
           (liesWithin(span, text.length()) && text.slice({int(span.start), int(span.end)}) == fromUtf8(*span.text));
}

/// Tools written in JavaScript or Java count UTF-16 units; the spans' own texts give that away.
void convertUtf16Offsets(Record& record, const Text& text)
{
    std::vector<RecordSpan> converted = record.spans;
    for (RecordSpan& span : converted) {
        if (!liesWithin(span, text.string().size()))
            return;
        span.start = text.fromUtf16({int(span.start)});
        span.end = text.fromUtf16({int(span.end)});
        if (!quotesText(span, text))
            return;
    }
    record.spans = std::move(converted);
    record.note(tr("The offsets count UTF-16 units, as the spans' texts show. They were converted to code points."));
}

} // namespace

void checkQuotes(Record& record, const Text& text)
{
    const auto fits = [&](const RecordSpan& span) { return quotesText(span, text); };
    if (!std::ranges::all_of(record.spans, fits))
        convertUtf16Offsets(record, text);
    for (const RecordSpan& span : record.spans) {
        if (liesWithin(span, text.length()) && !fits(span))
            record.reject(tr("%1 covers “%2”, but its “text” is “%3”.")
                              .arg(describe(span), excerpt(text.slice({int(span.start), int(span.end)})),
                                   excerpt(fromUtf8(*span.text))),
                          tr("Count offsets in code points, with the end excluded."));
    }
}

std::optional<LabelId> SpanChecker::knownLabel(const std::string& name)
{
    if (const auto found = m_known.find(name); found != m_known.end())
        return found->second;
    const auto id = m_ontology.find(fromUtf8(name));
    if (id)
        m_known.emplace(name, *id);
    return id;
}

SpanList SpanChecker::check(Record& record, std::string_view text)
{
    if (record.spans.empty())
        return {};
    if (std::ranges::any_of(record.spans, [](const RecordSpan& span) { return span.text.has_value(); }))
        checkQuotes(record, Text(fromUtf8(text)));

    const int length = codePointCount(text);
    for (const RecordSpan& span : record.spans) {
        if (span.start == span.end)
            record.reject(tr("%1 is empty.").arg(describe(span)), tr("“end_idx” is the first character left out."));
        else if (span.start > span.end)
            record.reject(tr("%1 ends before it starts.").arg(describe(span)), tr("Swap its offsets, or remove it."));
        else if (!liesWithin(span, length))
            record.reject(tr("%1 is out of range: the text has %2 characters.").arg(describe(span), grouped(length)),
                          tr("Count offsets in code points, from 0."));
        if (m_ontology.closed && !knownLabel(span.label))
            record.reject(tr("%1 has a label that is not in the ontology.").arg(describe(span)),
                          tr("Correct the label, or add it to the ontology."));
    }
    if (!record.isValid())
        return {};

    SpanList spans;
    spans.reserve(record.spans.size());
    for (const RecordSpan& span : record.spans) {
        const auto known = knownLabel(span.label);
        const LabelId label = known ? *known : m_known[span.label] = m_ontology.findOrAdd(fromUtf8(span.label));
        spans.push_back({int(span.start), int(span.end), label, span.confidence,
                         span.extra.empty() ? QByteArray() : QByteArray::fromStdString(span.extra)});
    }
    if (const int repeats = normalize(spans))
        record.note(tr("%Ln duplicate span(s) were merged.", nullptr, repeats));
    if (m_ontology.structure == Structure::Flat && hasOverlaps(spans))
        record.note(tr("Spans overlap, although the ontology is flat. They were kept."));
    return spans;
}

} // namespace spanbench
