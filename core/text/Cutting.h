#pragma once

#include "core/text/Text.h"

#include <vector>

namespace spanbench {

enum class Cut { None, Sentences, Paragraphs };

/// In order, and without the white space between them. A line end ends a piece, unless the text's lines were wrapped to
/// a width: then it takes a blank line or an indent.
std::vector<Range> cutText(const Text& text, Cut cut);

} // namespace spanbench
