#include "ui/spanview/Marks.h"

#include "core/base/Splice.h"
#include "core/model/SpanDetails.h"

#include <algorithm>

namespace spanbench::ui {

MarkIndex::MarkIndex(std::vector<Mark> marks) : m_marks(std::move(marks))
{
    m_reach.reserve(m_marks.size());
    int reach = 0;
    for (const Mark& mark : m_marks)
        m_reach.push_back(reach = std::max(reach, mark.range.end));
}

std::vector<Mark> MarkIndex::overlapping(Range range) const
{
    std::vector<Mark> found;
    for (auto mark = m_marks.begin() + (std::ranges::upper_bound(m_reach, range.start) - m_reach.begin());
         mark != m_marks.end() && mark->range.start < range.end; ++mark) {
        if (mark->range.overlaps(range))
            found.push_back(*mark);
    }
    return found;
}

void MarkIndex::replace(Range stretch, std::vector<Mark> marks)
{
    const IndexRange old =
        indexesBetween(m_marks, stretch.start, stretch.end, [](const Mark& mark) { return mark.range.start; });
    MarkIndex part(std::move(marks));
    splice(m_marks, old, std::move(part.m_marks));
    splice(m_reach, old, std::move(part.m_reach));
}

void addMark(std::vector<Mark>& marks, const Span& span, Mark::Style style, const Badge* badge)
{
    // In place, since a long document has 200,000 of these.
    Mark& mark = marks.emplace_back();
    std::tie(mark.range, mark.label, mark.style, mark.badge) = std::tuple(span.range(), span.label, style, badge);
    // Without parsing the provenance that every span of a published gold has.
    if (!span.extra.isEmpty() && (span.extra.contains("\"note\"") || span.extra.contains("\"attributes\"")))
        mark.details = std::make_shared<const MarkDetails>(MarkDetails{signsOf(span), describeDetails(span)});
}

std::vector<Mark> marksOf(const SpanList& spans, const SpanList& suggestions)
{
    std::vector<Mark> marks;
    marks.reserve(spans.size() + suggestions.size());
    auto own = spans.begin();
    for (auto suggested = suggestions.begin(); own != spans.end() || suggested != suggestions.end();) {
        if (suggested == suggestions.end() || (own != spans.end() && *own < *suggested))
            addMark(marks, *own++);
        else
            addMark(marks, *suggested++, Mark::Suggested);
    }
    return marks;
}

} // namespace spanbench::ui
