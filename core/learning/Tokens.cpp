#include "core/learning/Tokens.h"

#include "core/text/Boundaries.h"

#include <algorithm>

namespace spanbench::learning {
namespace {

char32_t kindOf(char32_t c)
{
    if (QChar::isDigit(c))
        return U'd';
    if (!QChar::isLetter(c))
        return c;
    return QChar::isUpper(c) ? U'X' : isSpacedWordCharacter(c) ? U'x' : U'H';
}

/// Accents, and the parts of a joined emoji.
bool clings(char32_t before, char32_t c)
{
    constexpr char32_t joiner = 0x200D;
    const bool isSkinTone = c >= 0x1F3FB && c <= 0x1F3FF;
    return c >= 0x300 && (QChar::isMark(c) || c == joiner || before == joiner || isSkinTone);
}

Token tokenAt(const Text& text, Range range)
{
    constexpr int longestShape = 12;
    Token token{.range = range, .kind = kindOf(text.at(range.start))};
    const int length = range.length();
    LongKey word = 0;
    LongKey shape = 0;
    LongKey briefShape = 0;
    char32_t lastKind = 0;
    bool capitals = true;
    for (int i = 0; i < length; ++i) {
        const char32_t c = text.at(range.start + i);
        const char32_t kind = kindOf(c);
        word = extended(word, QChar::toLower(c));
        if (i < longestShape)
            shape = extended(shape, kind);
        if (kind != lastKind && i < longestShape)
            briefShape = extended(briefShape, kind);
        lastKind = kind;
        capitals = capitals && kind == U'X';
        if (i >= 1 && i <= 3 && i + 1 < length)
            token.prefixes[i - 1] = keyOf(word);
    }
    LongKey suffix = 0;
    for (int i = 0; i <= 3 && i + 1 < length; ++i) {
        suffix = extended(suffix, QChar::toLower(text.at(range.end - 1 - i)));
        if (i >= 1)
            token.suffixes[i - 1] = keyOf(suffix);
    }
    token.word = keyOf(word);
    token.name = capitals && length >= 2 && length <= 4 ? keyOf(word, 1) : token.word;
    token.shape = keyOf(shape);
    token.briefShape = keyOf(briefShape);
    token.spaceBefore = range.start == 0 || QChar::isSpace(text.at(range.start - 1));
    token.spaceAfter = range.end == text.length() || QChar::isSpace(text.at(range.end));
    return token;
}

TokenSpan tokensTouched(const Span& span, const Tokens& tokens)
{
    const auto first =
        std::ranges::partition_point(tokens, [&](const Token& token) { return token.range.end <= span.start; });
    const auto end =
        std::ranges::partition_point(tokens, [&](const Token& token) { return token.range.start < span.end; });
    return {int(first - tokens.begin()), int(end - tokens.begin()), span.label};
}

} // namespace

Tokens tokensOf(const Text& text, Range sentence)
{
    Tokens tokens;
    for (int start = sentence.start, end = 0; start < sentence.end; start = end) {
        end = start + 1;
        if (QChar::isSpace(text.at(start)))
            continue;
        const bool isWord = isSpacedWordCharacter(text.at(start));
        while (end < sentence.end && !QChar::isSpace(text.at(end)) &&
               ((isWord && isSpacedWordCharacter(text.at(end))) || clings(text.at(end - 1), text.at(end))))
            ++end;
        tokens.push_back(tokenAt(text, {start, end}));
    }
    return tokens;
}

TokenSpans inTokens(const SpanList& spans, const Tokens& tokens)
{
    TokenSpans found;
    for (const Span& span : spans) {
        const TokenSpan touched = tokensTouched(span, tokens);
        if (touched.length() > 0 && std::ranges::find(found, touched) == found.end())
            found.push_back(touched);
    }
    return found;
}

Span inCodePoints(const TokenSpan& span, const Tokens& tokens)
{
    return {tokens[span.first].range.start, tokens[span.end - 1].range.end, span.label};
}

bool fitsTokens(const Span& span, const Tokens& tokens)
{
    const TokenSpan touched = tokensTouched(span, tokens);
    return touched.length() > 0 && inCodePoints(touched, tokens) == span;
}

TokenSpans outermost(TokenSpans spans)
{
    std::ranges::stable_sort(spans, std::greater(), &TokenSpan::length);
    TokenSpans kept;
    for (const TokenSpan& span : spans) {
        if (std::ranges::none_of(kept, [&](const TokenSpan& longer) { return longer.overlaps(span); }))
            kept.push_back(span);
    }
    std::ranges::sort(kept, {}, &TokenSpan::first);
    return kept;
}

} // namespace spanbench::learning
