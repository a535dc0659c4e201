#pragma once

#include "core/text/Text.h"

namespace spanbench {

/// `range` with up to `reach` code points on each side, within its lines and without half words.
Range surroundings(const Text& text, Range range, int reach);

/// A passage as a line of a concordance.
struct Snippet {
    QString before;
    QString match;
    QString after;
};

Snippet snippetOf(const Text& text, Range range);

} // namespace spanbench
