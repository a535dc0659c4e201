#pragma once

#include "core/review/learned/Cases.h"

#include <span>

namespace spanbench::learned {

/// Within a dispute, a set of candidates that do not exclude each other has a probability in proportion to the
/// exponential of the sum of their scores. This sums over all such sets exactly, in a pass each way along the text.
class CaseOdds {
public:
    explicit CaseOdds(const std::vector<Candidate>& candidates);

    /// Fills in each candidate's probability. Gives the logarithm of the sum over all sets.
    double solve(std::span<const double> scores, std::span<double> probabilities) const;
    /// Which candidates are in the set with the greatest sum of `worths`.
    std::vector<bool> best(std::span<const double> worths) const;

private:
    /// The candidates in one direction of reading, tier after tier, each by where it ends.
    struct Step {
        int candidate = 0;
        /// How many of the earlier steps it can follow.
        int after = 0;
    };

    static std::vector<double> sums(const std::vector<Step>& steps, std::span<const double> scores);

    std::vector<Step> m_forwards;
    std::vector<Step> m_backwards;
};

} // namespace spanbench::learned
