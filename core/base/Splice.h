#pragma once

#include <algorithm>
#include <vector>

namespace spanbench {

/// Puts `part` in the place of `count` items. Those after them, of which a long document has a hundred thousand, move
/// only if the number changes.
template <class Item>
void splice(std::vector<Item>& items, std::ptrdiff_t first, std::ptrdiff_t count, std::vector<Item> part)
{
    const auto common = std::min(count, std::ssize(part));
    const auto rest = std::move(part.begin(), part.begin() + common, items.begin() + first);
    items.insert(items.erase(rest, rest + (count - common)), part.begin() + common, part.end());
}

} // namespace spanbench
