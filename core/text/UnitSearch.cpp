#include "core/text/UnitSearch.h"

#include "core/text/Folding.h"

#include <algorithm>
#include <numeric>

namespace spanbench {

namespace {

constexpr size_t indexedUnits = 16;
constexpr size_t scansWorthAnIndex = 200;

} // namespace

int UnitSearch::find(std::u32string_view needle, int from)
{
    if (needle.empty() || m_scanned <= scansWorthAnIndex * m_units.size())
        return scan(needle, from);
    if (m_index.empty())
        buildIndex();

    std::span<const int> rarest = m_index;
    int rarestOffset = 0;
    for (size_t offset = 0; offset < needle.size(); offset += indexedUnits) {
        if (const auto places = placesOf(needle.substr(offset, indexedUnits)); places.size() < rarest.size()) {
            rarest = places;
            rarestOffset = int(offset);
        }
    }
    // A scan soon meets what is common.
    if (rarest.size() * std::max(rarest.size(), needle.size()) > m_units.size())
        return scan(needle, from);
    int first = -1;
    for (const int place : rarest) {
        const int start = place - rarestOffset;
        if (start >= from && (first < 0 || start < first) && unitsAt(start, needle.size()) == needle)
            first = start;
    }
    return first;
}

std::u32string_view UnitSearch::unitsAt(int place, size_t count) const
{
    return std::u32string_view(m_units).substr(place, count);
}

void UnitSearch::buildIndex()
{
    m_index.resize(m_units.size());
    std::iota(m_index.begin(), m_index.end(), 0);
    std::ranges::sort(m_index, {}, [this](int place) { return unitsAt(place, indexedUnits); });
}

std::span<const int> UnitSearch::placesOf(std::u32string_view piece) const
{
    const auto beginning = [&](int place) { return unitsAt(place, piece.size()); };
    return {std::ranges::lower_bound(m_index, piece, {}, beginning),
            std::ranges::upper_bound(m_index, piece, {}, beginning)};
}

int UnitSearch::scan(std::u32string_view needle, int from)
{
    const int found = findUnits(m_units, needle, from);
    m_scanned += found < 0 ? m_units.size() : size_t(found - from);
    return found;
}

} // namespace spanbench
