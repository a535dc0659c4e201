#pragma once

#include "core/model/Position.h"
#include "core/model/Span.h"

#include <QHash>

namespace spanbench {

struct SuggestedRuling {
    /// What speaks most for it, with up to two figures.
    struct Reason {
        enum Kind {
            RuledSo,
            RuledAgainst,
            MostMarked,
            FewMarked,
            MarkedElsewhere,
            LeftElsewhere,
            LikeliestEdges,
            Reliable,
            Usual,
            Unlikely
        };

        Kind kind = Usual;
        int count = 0;
        int of = 0;

        /// A few words.
        QString text() const;
    };

    DocumentRange place;
    /// It holds only for the dispute with this basis.
    quint64 basis = 0;
    SpanList spans;
    double probability = 0;
    /// What a ruling here is expected to add to the gold's F1, as a ratio.
    double gain = 0;
    Reason reason;
};

/// One for each open dispute of a round.
class RulingSuggestions {
public:
    RulingSuggestions() = default;
    explicit RulingSuggestions(std::vector<SuggestedRuling> queue);

    /// The most useful to rule on first.
    const std::vector<SuggestedRuling>& queue() const { return m_queue; }
    /// Its place in the queue; past the end if it has none.
    int rankOf(DocumentRange place) const;
    const SuggestedRuling* find(DocumentRange place, quint64 basis) const;

private:
    std::vector<SuggestedRuling> m_queue;
    QHash<std::pair<DocumentIndex, int>, int> m_ranks;
};

} // namespace spanbench
