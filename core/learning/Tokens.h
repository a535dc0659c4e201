#pragma once

#include "core/learning/Key.h"
#include "core/model/Span.h"

#include <array>

namespace spanbench::learning {

/// A run of letters and digits, or any other character with its accents, such as a Han character or a comma.
struct Token {
    Range range;
    /// In lower case.
    Key word = 0;
    /// By which strings are remembered: the word, except that "US" is not "us".
    Key name = 0;
    /// "Xxxdd" for "Osk12", and "Xxd" in brief.
    Key shape = 0;
    Key briefShape = 0;
    /// Of 2, 3 and 4 characters, where the word is longer than that; else 0.
    std::array<Key, 3> prefixes{};
    std::array<Key, 3> suffixes{};
    /// The first letter of its shape: X, x, d, H for a letter of a script without spaces, or the mark itself.
    char32_t kind = 0;
    bool spaceBefore = false;
    bool spaceAfter = false;
};

using Tokens = std::vector<Token>;

Tokens tokensOf(const Text& text, Range sentence);

/// A span that counts in a sentence's tokens.
struct TokenSpan {
    int first = 0;
    int end = 0;
    LabelId label = 0;

    int length() const { return end - first; }
    bool overlaps(const TokenSpan& other) const { return first < other.end && other.first < end; }
    bool covers(const TokenSpan& other) const { return first <= other.first && other.end <= end; }
    bool operator==(const TokenSpan&) const = default;
};

using TokenSpans = std::vector<TokenSpan>;

/// Each span as the tokens that it touches.
TokenSpans inTokens(const SpanList& spans, const Tokens& tokens);
Span inCodePoints(const TokenSpan& span, const Tokens& tokens);
/// Whether it starts and ends where tokens do.
bool fitsTokens(const Span& span, const Tokens& tokens);
/// Of spans that overlap, the longest.
TokenSpans outermost(TokenSpans spans);

} // namespace spanbench::learning
