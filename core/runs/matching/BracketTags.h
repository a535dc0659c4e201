#pragma once

#include "core/runs/matching/Tags.h"

namespace spanbench {

/// The marks that models write in place of XML tags, each as an opening and a closing tag, in no particular order:
/// [PER]x[/PER], [x](PER), [x]{PER}, [x]PER, [PER: x], [PER x] and [x|PER], also in other brackets.
std::vector<Tag> findBracketTags(const Text& reply, const LabelResolver& labels);

} // namespace spanbench
