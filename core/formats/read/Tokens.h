#pragma once

#include "core/formats/Record.h"

namespace spanbench {

struct TokenText {
    Text text;
    /// Empty where a token is not in the text.
    std::vector<Range> tokens;
};

/// With `unspaced`, a space stands only between two words of a script that has spaces.
TokenText joinTokens(const QStringList& tokens, bool unspaced);
/// Finds tokens in the text that they were cut from, past what the tokenizer dropped or changed.
TokenText alignTokens(const Text& text, const QStringList& tokens);

struct TaggedSpans {
    std::vector<RecordSpan> spans;
    std::vector<int> openedInside; // tokens that open a span with I-, which strict IOB2 forbids
    bool usesEnds = false;
    int lost = 0; // spans none of whose tokens is in the text
};

/// Reads IOB1, IOB2, BIOES and BILOU alike. Without `prefixed`, a span is a run of equal tags other than O.
TaggedSpans spansOfTags(const std::vector<Range>& tokens, const QStringList& tags, bool prefixed = true);
/// "O", or a label behind such a prefix.
bool isPrefixedTag(QStringView tag);

} // namespace spanbench
