#pragma once

#include "core/review/Agreement.h"

namespace spanbench {

/// Krippendorff's alpha for unitizing (1995, 2004), which weighs a difference by how far apart the edges are. Each
/// annotator's documents are laid end to end, so they must be added in order.
class UnitizingAlpha {
public:
    /// It counts only if two or more have finished it.
    void add(const DocumentReview& review);

    /// Over all labels, or for one.
    Coefficient value(LabelId only = noLabel) const;

private:
    /// How many there are of each length.
    using Lengths = std::map<qint64, qint64>;

    struct OfLabel {
        double observed = 0;
        Lengths units;
        Lengths gaps;
        /// By member: where their last unit ended.
        std::map<int, qint64> reached;
    };

    double expected(const OfLabel& label) const;

    std::map<LabelId, OfLabel> m_labels;
    /// By member: the length of their documents so far.
    std::map<int, qint64> m_lengths;
};

} // namespace spanbench
