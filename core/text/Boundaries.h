#pragma once

#include "core/text/Text.h"

#include <unicode/uversion.h>

#include <memory>
#include <optional>

U_NAMESPACE_BEGIN
class BreakIterator;
U_NAMESPACE_END

namespace spanbench {

/// A character is what a reader sees as one: a letter with its accents, or a joined emoji.
enum class Granularity { Character, Word, Sentence };

/// ICU's boundaries in one text, found on demand. For one thread.
class Boundaries {
public:
    Boundaries(Text text, Granularity granularity);
    ~Boundaries();
    Boundaries(const Boundaries&) = delete;
    Boundaries& operator=(const Boundaries&) = delete;

    bool isBoundary(int offset) const;
    /// The nearest boundary strictly after or before `offset`, stopping at the ends of the text.
    int after(int offset) const;
    int before(int offset) const;

    /// Widens to whole units, without white space at the edges.
    Range snapped(Range range) const;
    /// The first unit that is not white space and ends after, or starts before, `offset`.
    std::optional<Range> nextUnit(int offset) const;
    std::optional<Range> previousUnit(int offset) const;

private:
    Text m_text;
    std::unique_ptr<icu::BreakIterator> m_iterator;
};

/// Whether a code point is part of a word in a script that puts spaces between words.
bool isSpacedWordCharacter(char32_t c);
/// True where `offset` falls inside such a word.
bool splitsWord(const Text& text, int offset);

} // namespace spanbench
