#pragma once

#include "core/text/Text.h"

#include <QByteArray>

#include <optional>
#include <tuple>

namespace spanbench {

/// Stable within a dataset, whatever happens to the label's name or place. Another machine may have another: see
/// LabelUid.
using LabelId = int;

/// Two spans are the same span if their extent and label are.
struct Span {
    int start = 0;
    int end = 0;
    LabelId label = 0;
    std::optional<double> confidence;
    QByteArray extra; // JSON members without their braces: its SpanDetails, and keys that we do not know

    Range range() const { return {start, end}; }
    bool operator==(const Span& other) const
    {
        return start == other.start && end == other.end && label == other.label;
    }
    /// By start, longer first.
    bool operator<(const Span& other) const
    {
        return std::tie(start, other.end, label) < std::tie(other.start, end, other.label);
    }
};

/// Sorted and without repeats, unless said otherwise.
using SpanList = std::vector<Span>;

/// Sorts, and returns how many repeats it removed.
int normalize(SpanList& spans);
bool contains(const SpanList& spans, const Span& span);
SpanList without(const SpanList& spans, const SpanList& removed);
bool hasOverlaps(const SpanList& spans);

/// Joins spans of one label that are under `gap` code points apart. A gap of 0 changes nothing.
SpanList mergeNearby(SpanList spans, int gap);

/// Only their extents and labels.
SpanList bare(SpanList spans);
SpanList overlapping(const SpanList& spans, Range range);
SpanList united(SpanList spans, const SpanList& more);

} // namespace spanbench
