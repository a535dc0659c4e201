#include "core/scoring/Statistics.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

namespace spanbench {

namespace {

/// The two sums that F1 is the ratio of, for each of two runs.
struct F1Sums {
    std::array<qint64, 2> matches{};
    std::array<qint64, 2> spans{};

    void add(const F1Sums& other, qint64 times, bool swapped = false)
    {
        for (const size_t run : {0, 1}) {
            matches[run] += times * other.matches[run ^ size_t(swapped)];
            spans[run] += times * other.spans[run ^ size_t(swapped)];
        }
    }
    double f1(size_t run) const { return spans[run] == 0 ? 0 : 2.0 * double(matches[run]) / double(spans[run]); }
    double gain() const { return f1(1) - f1(0); }
};

/// One dataset's documents, the like ones together.
class Stratum {
public:
    Stratum(const PairedCounts& documents, Matching matching)
    {
        // Everything is doubled, so that half a match is a whole number.
        const auto matches = [&](const Tally& tally) { return qint64(2 * matchesOf(tally, matching)); };
        const auto spans = [](const Tally& tally) { return 2 * (qint64(tally.reference) + tally.predicted); };
        for (const auto& [pair, count] : documents) {
            const auto& [a, b] = pair;
            m_kinds.push_back({{{matches(a), matches(b)}, {spans(a), spans(b)}}, count});
            m_total.add(m_kinds.back().first, count);
            m_documents += count;
        }
        // A binomial draw costs about as much as thirty plain ones.
        for (const auto& kind : m_kinds) {
            if (m_documents < 30 * std::ssize(m_kinds))
                m_each.insert(m_each.end(), kind.second, kind.first);
        }
    }

    const F1Sums& total() const { return m_total; }

    F1Sums resampled(std::mt19937_64& random) const
    {
        F1Sums sums;
        for (size_t i = 0; i < m_each.size(); ++i)
            sums.add(m_each[((random() >> 32) * m_each.size()) >> 32], 1);
        int draws = m_each.empty() ? m_documents : 0;
        int left = m_documents;
        for (auto kind = m_kinds.begin(); draws > 0; left -= kind++->second) {
            const int drawn =
                kind->second == left ? draws : std::binomial_distribution(draws, double(kind->second) / left)(random);
            sums.add(kind->first, drawn);
            draws -= drawn;
        }
        return sums;
    }

    F1Sums swapped(std::mt19937_64& random) const
    {
        F1Sums sums;
        for (const auto& [kind, count] : m_kinds) {
            const int swaps =
                count < 64 ? std::popcount(random() >> (64 - count)) : std::binomial_distribution(count, 0.5)(random);
            sums.add(kind, swaps, true);
            sums.add(kind, count - swaps);
        }
        return sums;
    }

private:
    std::vector<std::pair<F1Sums, int>> m_kinds;
    std::vector<F1Sums> m_each;
    F1Sums m_total;
    int m_documents = 0;
};

std::vector<Stratum> strataOf(const std::vector<PairedCounts>& datasets, Matching matching)
{
    std::vector<Stratum> strata;
    for (const PairedCounts& documents : datasets) {
        if (const F1Sums sums = strata.emplace_back(documents, matching).total(); sums.spans[0] + sums.spans[1] == 0)
            strata.pop_back();
    }
    return strata;
}

template <class Draw>
double meanGain(const std::vector<Stratum>& strata, Draw draw)
{
    double sum = 0;
    for (const Stratum& stratum : strata)
        sum += draw(stratum).gain();
    return sum / double(strata.size());
}

/// The middle 95%.
Interval middleOf(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * double(values.size() - 1);
        return std::lerp(values[size_t(place)], values[size_t(std::ceil(place))], place - std::floor(place));
    };
    return {quantile(0.025), quantile(0.975)};
}

Interval bootstrap(const std::vector<Stratum>& strata, int resamples)
{
    std::mt19937_64 random(1);
    std::vector<double> gains(resamples);
    for (double& gain : gains)
        gain = meanGain(strata, [&](const Stratum& stratum) {
            // A draw without any span has no F1, and is made again.
            for (;;) {
                if (const F1Sums sums = stratum.resampled(random); sums.spans[0] + sums.spans[1] > 0)
                    return sums;
            }
        });
    return middleOf(std::move(gains));
}

/// `timesOf` says how often a kind of document counts, given how many there are. It is called for each in order.
template <class Times>
std::optional<double> macroF1Of(const LabelledCounts& documents, Times timesOf)
{
    std::vector<Tally> sums;
    for (const auto& [labels, count] : documents) {
        const int times = timesOf(count);
        for (const auto& [label, tally] : labels) {
            sums.resize(std::max(sums.size(), size_t(label) + 1));
            sums[label].add(tally, times);
        }
    }
    double sum = 0;
    int used = 0;
    for (const Tally& tally : sums) {
        sum += tally.exact().f1().value_or(0);
        used += tally.isEmpty() ? 0 : 1;
    }
    return used == 0 ? std::nullopt : std::optional(sum / used);
}

} // namespace

double matchesOf(const Tally& tally, Matching matching)
{
    return std::array<double, 5>{double(tally.exactMatches), double(tally.relaxedMatches), double(tally.overlapMatches),
                                 double(tally.extentMatches), tally.extentMatches + tally.halfMatches / 2.0}
        .at(size_t(matching));
}

std::optional<double> macroF1(const LabelledCounts& documents)
{
    return macroF1Of(documents, std::identity());
}

std::optional<Interval> macroF1Interval(const LabelledCounts& documents, int resamples)
{
    if (!macroF1(documents))
        return {};
    int all = 0;
    for (const auto& kind : documents)
        all += kind.second;
    std::mt19937_64 random(1);
    std::vector<double> values;
    while (std::ssize(values) < resamples) {
        int draws = all;
        int left = all;
        const auto drawn = [&](int count) {
            const int times = count == left ? draws : std::binomial_distribution(draws, double(count) / left)(random);
            draws -= times;
            left -= count;
            return times;
        };
        if (const auto value = macroF1Of(documents, drawn))
            values.push_back(*value);
    }
    return middleOf(std::move(values));
}

std::vector<double> holmAdjusted(const std::vector<double>& ps)
{
    std::vector<size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) { return ps[i]; });
    std::vector<double> adjusted(ps.size());
    double highest = 0;
    for (size_t rank = 0; rank < order.size(); ++rank) {
        highest = std::clamp(ps[order[rank]] * double(ps.size() - rank), highest, 1.0);
        adjusted[order[rank]] = highest;
    }
    return adjusted;
}

Spread Spread::of(const std::vector<double>& values)
{
    const auto count = double(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, count);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, std::sqrt(squares / std::max(1.0, count - 1))};
}

QString Spread::text() const
{
    return u"%1 ± %2"_s.arg(percent(mean), percent(deviation));
}

std::optional<Interval> f1Interval(const std::vector<TallyCounts>& datasets, Matching matching, int resamples)
{
    // An F1 is its gain over a run without spans.
    std::vector<PairedCounts> paired(datasets.size());
    for (size_t i = 0; i < datasets.size(); ++i) {
        for (const auto& [tally, count] : datasets[i])
            paired[i][{Tally(), tally}] = count;
    }
    const std::vector<Stratum> strata = strataOf(paired, matching);
    return strata.empty() ? std::nullopt : std::optional(bootstrap(strata, resamples));
}

Intervals f1Intervals(const TallyCounts& documents)
{
    return {f1Interval({documents}, Matching::Exact), f1Interval({documents}, Matching::Relaxed),
            f1Interval({documents}, Matching::Overlap)};
}

std::optional<PairedTest> pairedTest(const std::vector<PairedCounts>& datasets, Matching matching, int resamples)
{
    const std::vector<Stratum> strata = strataOf(datasets, matching);
    if (strata.empty())
        return {};
    const double observed = meanGain(strata, [](const Stratum& stratum) { return stratum.total(); });
    std::mt19937_64 random(2);
    int asLarge = 1;
    for (int i = 0; i < resamples; ++i)
        asLarge += std::abs(meanGain(strata, [&](const Stratum& stratum) { return stratum.swapped(random); })) >=
                   std::abs(observed) - 1e-12;
    return PairedTest{observed, bootstrap(strata, resamples), double(asLarge) / (resamples + 1)};
}

QString intervalText(const std::optional<Interval>& interval)
{
    return interval ? u"%1–%2"_s.arg(percent(interval->low), percent(interval->high)) : QString();
}

QString signedPercent(double ratio)
{
    return (ratio < 0 ? u'-' : u'+') + percent(std::abs(ratio));
}

QString probabilityText(double probability)
{
    return u"%1%"_s.arg(std::min(99, qRound(100 * probability)));
}

QString pValueText(double p)
{
    return p < 0.001 ? u"p < 0.001"_s : u"p = %1"_s.arg(p, 0, 'f', 3);
}

QString percentWithin(std::optional<double> ratio, const std::optional<Interval>& interval)
{
    return interval ? u"%1 (%2)"_s.arg(percent(ratio), intervalText(interval)) : percent(ratio);
}

} // namespace spanbench
