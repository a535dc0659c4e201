#include "core/text/Snippet.h"

#include "core/base/Strings.h"
#include "core/text/Boundaries.h"

namespace spanbench {

Range surroundings(const Text& text, Range range, int reach)
{
    const auto endsLine = [&](int offset) { return text.at(offset) == U'\n' || text.at(offset) == U'\r'; };
    Range wide = range;
    while (wide.start > std::max(0, range.start - reach) && !endsLine(wide.start - 1))
        --wide.start;
    while (wide.end < std::min(text.length(), range.end + reach) && !endsLine(wide.end))
        ++wide.end;
    while (wide.start < range.start && splitsWord(text, wide.start))
        ++wide.start;
    while (wide.end > range.end && splitsWord(text, wide.end))
        --wide.end;
    return wide;
}

Snippet snippetOf(const Text& text, Range range)
{
    const Range wide = surroundings(text, range, 60);
    return {text.slice({wide.start, range.start}), excerpt(text.slice(range), 200), text.slice({range.end, wide.end})};
}

} // namespace spanbench
