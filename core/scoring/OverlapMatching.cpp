#include "core/scoring/OverlapMatching.h"

#include <algorithm>
#include <array>
#include <set>

namespace spanbench {

namespace {

struct SidedSpan {
    LabelId label = 0;
    int start = 0;
    int end = 0;
    int side = 0; // 0: the reference
    int index = 0;
};

} // namespace

// The span that ends first has the fewest chances left, so it takes the partner that ends first. No other choice
// leaves more for the rest.
std::vector<bool> matchOverlapping(const SpanList& reference, const SpanList& prediction)
{
    const bool equal = reference == prediction;
    std::vector<bool> matched(reference.size(), equal);
    if (equal || reference.empty() || prediction.empty())
        return matched;
    std::vector<SidedSpan> all;
    all.reserve(reference.size() + prediction.size());
    for (const int side : {0, 1}) {
        const SpanList& spans = side == 0 ? reference : prediction;
        for (int i = 0; i < std::ssize(spans); ++i)
            all.push_back({spans[i].label, spans[i].start, spans[i].end, side, i});
    }
    std::ranges::sort(all, {}, [](const SidedSpan& each) { return std::pair(each.label, each.start); });

    // Those that have begun and are not settled, as their ends and indexes.
    std::array<std::set<std::pair<int, int>>, 2> open;
    const auto settleUpTo = [&](int offset) {
        while (!open[0].empty() && !open[1].empty() &&
               std::min(open[0].begin()->first, open[1].begin()->first) <= offset) {
            matched[open[0].begin()->second] = true;
            for (auto& spans : open)
                spans.erase(spans.begin());
        }
        for (auto& spans : open)
            spans.erase(spans.begin(), spans.upper_bound({offset, std::numeric_limits<int>::max()}));
    };
    for (size_t i = 0; i < all.size(); ++i) {
        settleUpTo(i > 0 && all[i - 1].label != all[i].label ? std::numeric_limits<int>::max() : all[i].start);
        open.at(all[i].side).emplace(all[i].end, all[i].index);
    }
    settleUpTo(std::numeric_limits<int>::max());
    return matched;
}

} // namespace spanbench
