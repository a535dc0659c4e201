#pragma once

#include "core/base/Progress.h"
#include "core/text/Folding.h"

namespace spanbench {

constexpr int unaligned = -1;

/// For each unit of `copy`, the unit of `source` that it stands for (perhaps misspelt), or `unaligned`. The values
/// rise. Time is near linear in the length. `cohesive` marks the units of `copy` that belong with the unit before
/// them: where a gap could lie in several places, it is kept away from those.
std::vector<int> alignTexts(const FoldedText& source, const FoldedText& copy, const std::vector<bool>& cohesive,
                            const Progress& progress);

} // namespace spanbench
