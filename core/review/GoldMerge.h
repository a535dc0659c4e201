#pragma once

#include "core/model/Layer.h"

namespace spanbench {

/// A passage where gold and a round's verdict differ.
struct GoldDifference {
    enum Kind {
        /// Gold is as it was published, so the verdict replaces it.
        Update,
        /// Only gold has changed since.
        Edit,
        /// Both have, or gold got its spans in another way.
        Conflict
    };

    Kind kind = Update;
    Range extent;
    SpanList inGold;
    SpanList inVerdict;
};

/// `published` is what the document was last given by a round; without it, every difference is a conflict.
std::vector<GoldDifference> goldDifferences(const std::optional<SpanList>& published, const SpanList& gold,
                                            const SpanList& verdict, Structure structure);

/// A span that both have: with the verdict's provenance, and with any note or attribute that was edited in gold.
Span refreshedSpan(const Span& inGold, const Span& inVerdict, const SpanList& published);

} // namespace spanbench
