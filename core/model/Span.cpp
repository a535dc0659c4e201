#include "core/model/Span.h"

#include <QHash>

#include <algorithm>

namespace spanbench {

int normalize(SpanList& spans)
{
    if (!std::is_sorted(spans.begin(), spans.end()))
        std::stable_sort(spans.begin(), spans.end());
    const auto repeats = std::unique(spans.begin(), spans.end());
    const int count = int(spans.end() - repeats);
    spans.erase(repeats, spans.end());
    return count;
}

bool contains(const SpanList& spans, const Span& span)
{
    return std::binary_search(spans.begin(), spans.end(), span);
}

SpanList without(const SpanList& spans, const SpanList& removed)
{
    SpanList rest;
    rest.reserve(spans.size() > removed.size() ? spans.size() - removed.size() : 0);
    std::set_difference(spans.begin(), spans.end(), removed.begin(), removed.end(), std::back_inserter(rest));
    return rest;
}

bool hasOverlaps(const SpanList& spans)
{
    return std::ranges::adjacent_find(spans, [](const Span& a, const Span& b) { return b.start < a.end; }) !=
           spans.end();
}

SpanList mergeNearby(SpanList spans, int gap)
{
    if (gap <= 0 || spans.size() < 2)
        return spans;
    SpanList merged;
    QHash<LabelId, int> latest;
    for (Span& span : spans) {
        const int previous = latest.value(span.label, -1);
        if (previous >= 0 && span.start - merged[previous].end < gap) {
            Span& joined = merged[previous];
            joined.end = std::max(joined.end, span.end);
            joined.confidence = std::min(joined.confidence, span.confidence);
            joined.extra.clear();
        } else {
            latest[span.label] = int(merged.size());
            merged.push_back(std::move(span));
        }
    }
    normalize(merged);
    return merged;
}

SpanList bare(SpanList spans)
{
    for (Span& span : spans)
        span = {span.start, span.end, span.label};
    return spans;
}

SpanList overlapping(const SpanList& spans, Range range)
{
    SpanList found;
    for (auto span = spans.begin(); span != spans.end() && span->start < range.end; ++span) {
        if (span->range().overlaps(range))
            found.push_back(*span);
    }
    return found;
}

SpanList united(SpanList spans, const SpanList& more)
{
    const auto joint = spans.insert(spans.end(), more.begin(), more.end());
    if (std::is_sorted(spans.begin(), joint) && std::is_sorted(joint, spans.end()))
        std::inplace_merge(spans.begin(), joint, spans.end());
    normalize(spans);
    return spans;
}

} // namespace spanbench
