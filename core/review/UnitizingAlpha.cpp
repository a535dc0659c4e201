#include "core/review/UnitizingAlpha.h"

namespace spanbench {

namespace {

/// One annotator's spans of one label. The measure needs them apart, so those that overlap are joined.
using Units = std::vector<Range>;

double squared(qint64 length)
{
    return double(length) * double(length);
}

/// Units that overlap differ by the squares of their edges' distances, and one without a partner by that of its length.
double distanceBetween(const Units& first, const Units& second)
{
    double sum = 0;
    std::vector<bool> partnered(second.size());
    size_t from = 0;
    for (const Range unit : first) {
        while (from < second.size() && second[from].end <= unit.start)
            ++from;
        size_t other = from;
        for (; other < second.size() && second[other].start < unit.end; ++other) {
            sum += squared(unit.start - second[other].start) + squared(unit.end - second[other].end);
            partnered[other] = true;
        }
        sum += other == from ? squared(unit.length()) : 0;
    }
    for (size_t i = 0; i < second.size(); ++i)
        sum += partnered[i] ? 0 : squared(second[i].length());
    return sum;
}

} // namespace

void UnitizingAlpha::add(const DocumentReview& review)
{
    std::vector<int> voters;
    for (MemberSet rest = review.voters; rest != 0; rest &= rest - 1)
        voters.push_back(std::countr_zero(rest));
    if (voters.size() < 2)
        return;
    std::map<LabelId, std::vector<Units>> unitsByLabel;
    for (size_t voter = 0; voter < voters.size(); ++voter) {
        for (const Span& span : review.votes[voters[voter]]) {
            Units& units = unitsByLabel.try_emplace(span.label, voters.size()).first->second[voter];
            if (!units.empty() && span.start < units.back().end)
                units.back().end = std::max(units.back().end, span.end);
            else
                units.push_back(span.range());
        }
    }
    for (const auto& [id, units] : unitsByLabel) {
        OfLabel& label = m_labels[id];
        for (size_t voter = 0; voter < voters.size(); ++voter) {
            // So that a document weighs as many times as it was annotated, as in the nominal alpha.
            for (size_t other = 0; other < voter; ++other)
                label.observed += distanceBetween(units[voter], units[other]) / double(voters.size() - 1);
            const qint64 offset = m_lengths[voters[voter]];
            for (const Range unit : units[voter]) {
                ++label.units[unit.length()];
                ++label.gaps[offset + unit.start - std::exchange(label.reached[voters[voter]], offset + unit.end)];
            }
        }
    }
    for (const int voter : voters)
        m_lengths[voter] += review.document.text.length();
}

double UnitizingAlpha::expected(const OfLabel& label) const
{
    Lengths gaps = label.gaps;
    double total = 0;
    for (const auto& [member, length] : m_lengths) {
        ++gaps[length - (label.reached.contains(member) ? label.reached.at(member) : 0)];
        total += double(length);
    }
    double count = 0;
    double pairsWithinUnits = 0;
    for (const auto& [length, times] : label.units) {
        count += double(times);
        pairsWithinUnits += double(times) * (squared(length) - double(length));
    }
    // From the longest unit down, with the gaps that it fits into.
    double sum = 0;
    double fitting = 0;
    double fittingLength = 0;
    auto gap = gaps.rbegin();
    for (auto unit = label.units.rbegin(); unit != label.units.rend(); ++unit) {
        for (; gap != gaps.rend() && gap->first >= unit->first; ++gap) {
            fitting += double(gap->second);
            fittingLength += double(gap->second) * double(gap->first);
        }
        const auto length = double(unit->first);
        const double overUnits = (count - 1) / 3 * length * (length - 1) * (2 * length - 1);
        sum += double(unit->second) * (overUnits + length * length * (fittingLength - fitting * (length - 1)));
    }
    return total * sum / std::max(1.0, total * (total - 1) - pairsWithinUnits);
}

Coefficient UnitizingAlpha::value(LabelId only) const
{
    if (m_lengths.empty())
        return {{}, tr("No document has been finished by two of them.")};
    double observed = 0;
    double byChance = 0;
    for (const auto& [id, label] : m_labels) {
        if (only == noLabel || id == only) {
            observed += label.observed;
            byChance += expected(label);
        }
    }
    if (byChance <= 0)
        return {{}, tr("Nothing is marked that could have been placed otherwise.")};
    return {1 - observed / byChance};
}

} // namespace spanbench
