#pragma once

#include "core/text/Text.h"

namespace spanbench {

/// A text without what a careless copy changes: white space, case, Unicode form, entities, kinds of quote and dash.
struct FoldedText {
    std::u32string units;
    std::vector<Range> origins;  // per unit, the code points that it came from
    std::vector<bool> wordStart; // per unit: false where it continues a word

    int size() const { return int(units.size()); }
    /// The first unit that comes from `offset` or later.
    int unitAt(int offset) const;
    Range originOf(Range unitRange) const { return {origins[unitRange.start].start, origins[unitRange.end - 1].end}; }
};

FoldedText fold(const Text& text);

/// The first place at or after `from` where `needle` stands in `haystack`, or -1. Linear on repetitive text too.
int findUnits(std::u32string_view haystack, std::u32string_view needle, int from = 0);

} // namespace spanbench
