#pragma once

#include "core/scoring/Score.h"

#include <map>

namespace spanbench {

/// What a bootstrap over documents needs: how many of them have each tally. Its size hardly grows with the dataset.
using TallyCounts = std::map<Tally, int>;

/// The same for two runs on the same documents.
using PairedCounts = std::map<std::pair<Tally, Tally>, int>;

enum class Matching { Exact, Relaxed, Overlap, Extent, PartialCredit };

/// With partial credit, it need not be a whole number.
double matchesOf(const Tally& tally, Matching matching);

constexpr int defaultResamples = 10'000;

struct Interval {
    double low = 0;
    double high = 0;
};

/// 95% percentile bootstrap over documents, seeded. Of several datasets, it is that of the mean F1, each dataset
/// being drawn by itself. Empty where F1 is undefined.
std::optional<Interval> f1Interval(const std::vector<TallyCounts>& datasets, Matching matching = Matching::Exact,
                                   int resamples = defaultResamples);

/// How many documents have each list of labels with their tallies.
using LabelledCounts = std::map<std::vector<std::pair<LabelId, Tally>>, int>;

/// The mean exact F1 of the labels that either side uses.
std::optional<double> macroF1(const LabelledCounts& documents);
std::optional<Interval> macroF1Interval(const LabelledCounts& documents, int resamples);

struct Intervals {
    std::optional<Interval> exact;
    std::optional<Interval> relaxed;
    std::optional<Interval> overlap;
};

Intervals f1Intervals(const TallyCounts& documents);

struct PairedTest {
    double difference = 0; // the second's F1 less the first's
    Interval interval;
    /// Two-sided, by swapping the two runs' results within documents at random.
    double p = 1;

    bool isSignificant() const { return p < 0.05; }
};

std::optional<PairedTest> pairedTest(const std::vector<PairedCounts>& datasets, Matching matching = Matching::Exact,
                                     int resamples = defaultResamples);

/// Holm's correction: each p as it counts among all these tests.
std::vector<double> holmAdjusted(const std::vector<double>& ps);

/// Of the scores of repeated runs.
struct Spread {
    double mean = 0;
    /// The sample's standard deviation; 0 for a single value.
    double deviation = 0;

    static Spread of(const std::vector<double>& values);
    /// "45.1 ± 1.2"
    QString text() const;
};

/// "38.6–45.0"; empty where there is none.
QString intervalText(const std::optional<Interval>& interval);
/// "+1.9" or "-0.4"
QString signedPercent(double ratio);
/// "87%". A model's estimate is never shown as certain.
QString probabilityText(double probability);
/// "p = 0.031"
QString pValueText(double p);

/// "41.9 (38.6–45.0)"
QString percentWithin(std::optional<double> ratio, const std::optional<Interval>& interval);

} // namespace spanbench
