#pragma once

#include "core/text/Text.h"

#include <algorithm>
#include <vector>

namespace spanbench {

/// What some ranges cover together, for asking of many others whether they overlap any.
class Coverage {
public:
    /// Ranges or spans, sorted by their starts.
    template <class Ranges>
    explicit Coverage(const Ranges& ranges)
    {
        for (const auto& range : ranges)
            add({range.start, range.end});
    }

    /// It may not start before an earlier one.
    void add(Range range)
    {
        if (m_stretches.empty() || m_stretches.back().end < range.start)
            m_stretches.push_back(range);
        else
            m_stretches.back().end = std::max(m_stretches.back().end, range.end);
    }

    bool isEmpty() const { return m_stretches.empty(); }

    bool overlaps(Range range) const
    {
        const auto next = std::ranges::upper_bound(m_stretches, range.start, {}, &Range::end);
        return next != m_stretches.end() && next->start < range.end;
    }

private:
    std::vector<Range> m_stretches;
};

} // namespace spanbench
