#include "ui/spanview/Marks.h"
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

Mark Mark::of(const Span& span, Style style, const Badge* badge)
{
    Mark mark{span.range(), span.label, style, badge};
    // Without parsing the provenance that every span of a published gold has.
    if (span.extra.contains("\"note\"") || span.extra.contains("\"attributes\""))
        mark.details = std::make_shared<const MarkDetails>(MarkDetails{signsOf(span), describeDetails(span)});
    return mark;
}

std::vector<Mark> marksOf(const SpanList& spans)
{
    std::vector<Mark> marks;
    marks.reserve(spans.size());
    for (const Span& span : spans)
        marks.push_back(Mark::of(span));
    return marks;
}

} // namespace spanbench::ui
