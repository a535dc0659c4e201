#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace spanbench {

/// Gives the same order on every platform, which std::shuffle does not promise.
template <class T>
void seededShuffle(std::vector<T>& items, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    for (size_t i = 0; i + 1 < items.size(); ++i)
        std::swap(items[i], items[i + random() % (items.size() - i)]);
}

} // namespace spanbench
