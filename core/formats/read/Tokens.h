#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

struct TokenText {
    Text text;
    /// Empty where a token is not in the text.
    std::vector<Range> tokens;
};

/// With `unspaced`, a space stands only between two words of a script that has spaces.
TokenText joinTokens(const QStringList& tokens, bool unspaced, const std::vector<bool>& noSpaceAfter = {});
/// Whether they are of Chinese or Japanese.
bool isUnspaced(const QStringList& tokens);
std::vector<Range> wordsBetweenSpaces(const Text& text);
/// Finds tokens in the text that they were cut from, past what the tokenizer dropped or changed.
TokenText alignTokens(const Text& text, const QStringList& tokens);

struct TaggedSpans {
    std::vector<RecordSpan> spans;
    std::vector<int> openedInside; // tokens that open a span with I-, which strict IOB2 forbids
    bool usesEnds = false;
    int lost = 0; // spans none of whose tokens is in the text
};

/// For spans that a file gives no label, as with the bare tags B and I.
constexpr QLatin1StringView unnamedLabel("Entity");

/// Reads IOB1, IOB2, BIOES, BMES and BILOU alike. Without `prefixed`, a span is a run of equal tags other than O.
TaggedSpans spansOfTags(const std::vector<Range>& tokens, const QStringList& tags, bool prefixed = true);
/// "O", or a tag with such a prefix, however it is spelt: B-PER, B_PER, PER-B or B alone.
bool isPrefixedTag(const QString& tag);
/// "O", or what these tags have in its place, such as "OTHER".
QString outsideTagAmong(const QStringList& tags);
bool isNumberedTag(const QString& tag);
/// For a number, the name at that place, or nothing. Any other tag is its own name.
QString nameOfTag(const QString& tag, const QStringList& names);
/// Says so once, and ends the reading.
[[noreturn]] void refuseNumberedTags(ReadContext& context, qint64 line);

} // namespace spanbench
