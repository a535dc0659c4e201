#pragma once

#include "core/text/Text.h"

namespace spanbench::ui {

/// A stretch of text that is laid out at once: a paragraph with its line end, or part of a long one.
struct Block {
    Range range;
    bool rightToLeft = false;
};

/// Never empty.
std::vector<Block> splitIntoBlocks(const Text& text);

/// The block's text with control characters made visible or blank. It keeps its length.
Text displayText(const Text& text, Range range);

} // namespace spanbench::ui
