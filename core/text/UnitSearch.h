#pragma once

#include <span>
#include <string>
#include <vector>

namespace spanbench {

/// Looks for many passages in one folded text, without reading all of it for each.
class UnitSearch {
public:
    explicit UnitSearch(std::u32string units) : m_units(std::move(units)) {}

    /// As findUnits().
    int find(std::u32string_view needle, int from = 0);

private:
    std::u32string_view unitsAt(int place, size_t count) const;
    void buildIndex();
    std::span<const int> placesOf(std::u32string_view piece) const;
    int scan(std::u32string_view needle, int from);

    std::u32string m_units;
    /// Every place, in the order of the few units that begin there. It is empty until scanning has cost more.
    std::vector<int> m_index;
    size_t m_scanned = 0;
};

} // namespace spanbench
