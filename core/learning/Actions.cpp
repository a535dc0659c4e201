#include "core/learning/Actions.h"

#include <algorithm>

namespace spanbench::learning {

std::optional<double> ActionCount::saved() const
{
    return byHand == 0 ? std::nullopt : std::optional(1 - double(withSuggestions) / double(byHand));
}

ActionCount& ActionCount::operator+=(const ActionCount& other)
{
    byHand += other.byHand;
    withSuggestions += other.withSuggestions;
    return *this;
}

std::vector<Mend> planMends(const SpanList& wanted, const SpanList& suggested)
{
    const SpanList missing = without(wanted, suggested);
    const SpanList wrong = without(suggested, wanted);
    std::vector<std::tuple<int, size_t, size_t>> pairs;
    std::vector<size_t> near; // of `wrong`, those that have started and may still overlap
    size_t next = 0;
    for (size_t i = 0; i < missing.size(); ++i) {
        const Span& span = missing[i];
        for (; next < wrong.size() && wrong[next].start < span.end; ++next)
            near.push_back(next);
        std::erase_if(near, [&](size_t j) { return wrong[j].end <= span.start; });
        for (const size_t j : near) {
            const Span& other = wrong[j];
            const int actions = (other.start != span.start) + (other.end != span.end) + (other.label != span.label);
            if (actions < 3 && other.range().overlaps(span.range()))
                pairs.emplace_back(actions, i, j);
        }
    }
    std::ranges::sort(pairs);

    std::vector<Mend> mends;
    std::vector<bool> made(missing.size());
    std::vector<bool> used(wrong.size());
    for (const auto& [actions, i, j] : pairs) {
        if (!made[i] && !used[j]) {
            made[i] = used[j] = true;
            mends.push_back({wrong[j], missing[i], actions});
        }
    }
    return mends;
}

ActionCount countActions(const SpanList& wanted, const SpanList& suggested)
{
    constexpr qint64 toMake = 2;
    constexpr qint64 toReject = 1;
    ActionCount count{toMake * std::ssize(wanted), toMake * std::ssize(without(wanted, suggested)) +
                                                       toReject * std::ssize(without(suggested, wanted))};
    for (const Mend& mend : planMends(wanted, suggested))
        count.withSuggestions += mend.actions - toMake - toReject;
    return count;
}

} // namespace spanbench::learning
