#pragma once

#include "core/model/Span.h"

namespace spanbench {

/// Gives what overlapping() would, for one range after another, without going over the earlier spans again.
class OverlapSweep {
public:
    /// The spans must outlive it.
    explicit OverlapSweep(const SpanList& spans) : m_next(spans.begin()), m_end(spans.end()) {}

    /// The range may not start before the last one did.
    SpanList at(Range range)
    {
        for (; m_next != m_end && m_next->start < range.start; ++m_next)
            m_begun.push_back(*m_next);
        std::erase_if(m_begun, [&](const Span& span) { return span.end <= range.start; });
        SpanList found = m_begun;
        for (auto span = m_next; span != m_end && span->start < range.end; ++span)
            found.push_back(*span);
        return found;
    }

private:
    SpanList::const_iterator m_next;
    SpanList::const_iterator m_end;
    SpanList m_begun;
};

} // namespace spanbench
