#include "core/review/learned/CaseOdds.h"

#include <cmath>
#include <numeric>

namespace spanbench::learned {

CaseOdds::CaseOdds(const std::vector<Candidate>& candidates)
{
    // Tiers are laid end to end, so that none overlaps another. Backwards, every place is negated.
    for (const int sign : {1, -1}) {
        const auto edge = [&](int index, bool last) {
            const Candidate& candidate = candidates[index];
            return std::pair(sign * candidate.tier,
                             sign * (last == (sign > 0) ? candidate.range.end : candidate.range.start));
        };
        const auto endOf = [&](int index) { return edge(index, true); };
        std::vector<int> order(candidates.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, endOf);
        for (const int index : order)
            (sign > 0 ? m_forwards : m_backwards)
                .push_back(
                    {index, int(std::ranges::upper_bound(order, edge(index, false), {}, endOf) - order.begin())});
    }
}

std::vector<double> CaseOdds::sums(const std::vector<Step>& steps, std::span<const double> scores)
{
    std::vector<double> logSums(steps.size() + 1);
    for (size_t i = 0; i < steps.size(); ++i) {
        const double with = scores[steps[i].candidate] + logSums[steps[i].after];
        logSums[i + 1] = std::max(with, logSums[i]) + std::log1p(std::exp(-std::abs(with - logSums[i])));
    }
    return logSums;
}

double CaseOdds::solve(std::span<const double> scores, std::span<double> probabilities) const
{
    const std::vector<double> before = sums(m_forwards, scores);
    const std::vector<double> behind = sums(m_backwards, scores);
    for (const auto& [candidate, after] : m_forwards)
        probabilities[candidate] = before[after] + scores[candidate] - before.back();
    for (const auto& [candidate, after] : m_backwards)
        probabilities[candidate] = std::exp(probabilities[candidate] + behind[after]);
    return before.back();
}

std::vector<bool> CaseOdds::best(std::span<const double> worths) const
{
    std::vector<double> most(m_forwards.size() + 1);
    for (size_t i = 0; i < m_forwards.size(); ++i)
        most[i + 1] = std::max(most[i], worths[m_forwards[i].candidate] + most[m_forwards[i].after]);
    std::vector<bool> taken(m_forwards.size());
    for (size_t i = m_forwards.size(); i > 0;) {
        const Step& step = m_forwards[i - 1];
        taken[step.candidate] = most[i] > most[i - 1];
        i = taken[step.candidate] ? step.after : i - 1;
    }
    return taken;
}

} // namespace spanbench::learned
