#pragma once

#include "core/model/Decisions.h"
#include "core/model/Position.h"
#include "core/scoring/Statistics.h"

#include <map>

namespace spanbench {

/// A random sample of the disputes that the learner has settled, and what the judge has found there. The draw follows
/// from the disputes' places, so it needs no storing and cannot be repeated for a better result.
class Audit {
public:
    static constexpr int sampleSize = 100;

    struct Result {
        int drawn = 0;
        int checked = 0;
        int right = 0;

        /// Wilson's, at 95%, for the share that was right.
        std::optional<Interval> interval() const;
        /// A sentence; empty if nothing was settled.
        QString text() const;
    };

    /// Replaces what it knew of the document.
    void take(DocumentIndex document, const Decisions& decisions);

    /// In the order of the draw.
    std::vector<DocumentRange> sample() const;
    Result result() const;

private:
    struct Entry {
        DocumentRange place;
        /// Set once the judge has looked.
        std::optional<bool> wasRight;
    };

    /// By their lots.
    std::map<quint64, Entry> m_entries;
    std::map<DocumentIndex, std::vector<quint64>> m_lots;
};

} // namespace spanbench
