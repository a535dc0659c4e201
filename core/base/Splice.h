#pragma once

#include <algorithm>
#include <vector>

namespace spanbench {

/// Neighbouring items of a vector.
struct IndexRange {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t count = 0;
};

/// The items whose key is at least `from` and under `to`. They must be sorted by that key.
template <class Item>
IndexRange indexesBetween(const std::vector<Item>& items, int from, int to, auto keyOf)
{
    const auto first = std::ranges::lower_bound(items, from, {}, keyOf);
    return {first - items.begin(), std::ranges::lower_bound(first, items.end(), to, {}, keyOf) - first};
}

/// Replaces the items at `old` by `part`. Later items move only if the number changes, since they may be many.
template <class Item>
void splice(std::vector<Item>& items, IndexRange old, std::vector<Item> part)
{
    const auto common = std::min(old.count, std::ssize(part));
    const auto rest = std::move(part.begin(), part.begin() + common, items.begin() + old.first);
    items.insert(items.erase(rest, rest + (old.count - common)), part.begin() + common, part.end());
}

} // namespace spanbench
