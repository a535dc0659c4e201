#include "core/model/Suggestion.h"

namespace spanbench {
namespace {

bool hasExtent(const SpanList& spans, Range range)
{
    const auto extent = [](const Span& span) { return std::pair(span.start, -span.end); };
    return std::ranges::binary_search(spans, std::pair(range.start, -range.end), {}, extent);
}

/// What spans cover, as sorted ranges that do not overlap.
std::vector<Range> coverOf(const SpanList& spans)
{
    std::vector<Range> cover;
    for (const Span& span : spans) {
        if (!cover.empty() && span.start < cover.back().end)
            cover.back().end = std::max(cover.back().end, span.end);
        else
            cover.push_back(span.range());
    }
    return cover;
}

bool overlapsCover(const std::vector<Range>& cover, Range range)
{
    const auto next = std::ranges::upper_bound(cover, range.start, {}, &Range::end);
    return next != cover.end() && next->start < range.end;
}

} // namespace

SpanList openSuggestions(const Ontology& ontology, SpanList offered, const SpanList& own, const SpanList& rejected)
{
    if (ontology.structure == Structure::WholeDocument)
        return without(without(offered, own), rejected);
    const bool flat = ontology.structure == Structure::Flat;
    const std::vector<Range> cover = flat && !offered.empty() ? coverOf(own) : std::vector<Range>();
    SpanList open;
    for (Span& span : offered) {
        const Range range = span.range();
        const bool taken = flat ? overlapsCover(cover, range) || (!open.empty() && open.back().end > range.start)
                                : hasExtent(own, range);
        if (!taken && !hasExtent(rejected, range))
            open.push_back(std::move(span));
    }
    return open;
}

} // namespace spanbench
