#pragma once

#include "core/scoring/Statistics.h"

namespace spanbench {

/// One of the ways in which others report F1.
struct Measure {
    enum Kind { Exact, Relaxed, Overlap, Extent, PartialCredit, Character, Macro, KindCount };

    Kind kind = Exact;
    std::optional<double> f1;
    std::optional<Interval> interval;
    // Macro F1 has none of these.
    double matches = 0;
    qint64 reference = 0;
    qint64 predicted = 0;

    std::optional<double> precision() const;
    std::optional<double> recall() const;

    /// The name in JSON.
    static const char* keyOf(Kind kind);
    static QString titleOf(Kind kind);
    /// A sentence on what counts as a match.
    static QString meaningOf(Kind kind);
};

using Measures = std::array<Measure, Measure::KindCount>;

/// Sums scored documents up for every measure. Unlike a Score, it needs their text.
class MeasureCounter {
public:
    void add(const DocumentScore& score, const Text& text, const SpanList& reference, const SpanList& predicted);
    Measures measures() const;

private:
    TallyCounts m_spans;
    TallyCounts m_characters;
    LabelledCounts m_labels;
};

} // namespace spanbench
