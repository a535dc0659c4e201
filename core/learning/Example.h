#pragma once

#include "core/learning/Tokens.h"
#include "core/model/Ontology.h"

namespace spanbench::learning {

/// Where a token stands in a span.
enum Position : std::uint8_t { Begin, Inside, End, Single, Outside };

struct Tag {
    LabelId label = noLabel;
    Position position = Outside;

    bool operator==(const Tag&) const = default;
};

inline Tag tagIn(const TokenSpan& span, int token)
{
    return {span.label, span.length() == 1      ? Single
                        : token == span.first   ? Begin
                        : token + 1 == span.end ? End
                                                : Inside};
}

/// The spans must not overlap.
inline std::vector<Tag> tagsOf(const TokenSpans& spans, size_t tokenCount)
{
    std::vector<Tag> tags(tokenCount);
    for (const TokenSpan& span : spans) {
        for (int token = span.first; token < span.end; ++token)
            tags[token] = tagIn(span, token);
    }
    return tags;
}

/// A feature that points to a label, such as "remembered with this label". Its weights are those of whichever label
/// it points to, so what is learned of it with one label holds for all.
struct Hint {
    Key feature = 0;
    LabelId label = noLabel;
};

/// A score that a tag has before anything is learned.
struct Leaning {
    Tag tag;
    float score = 0;
};

struct TokenFeatures {
    std::vector<Key> plain;
    std::vector<Hint> hints;
    std::vector<Leaning> leanings;
};

/// A sentence as the CRF sees it.
struct Example {
    std::vector<TokenFeatures> tokens;
    /// What models' layers say of each token; empty if none has the document.
    std::vector<TokenFeatures> layers;
    /// The right answer, where it is known.
    std::vector<Tag> tags;

    int size() const { return int(tokens.size()); }
};

} // namespace spanbench::learning
