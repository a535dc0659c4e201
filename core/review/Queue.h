#pragma once

#include "core/review/ReviewBoard.h"
#include "core/review/RulingSuggestions.h"

namespace spanbench {

struct QueueFilter {
    enum Show { Open, Discussion, Flagged, Ruled, Settled, Audited, Disputes, Unanimous, Documents, Overlaps, Values };
    enum Order { Gain, Repeats, Position, Kind, Label };

    Show show = Open;
    Order order = Gain;
    std::optional<DisputeKind> kind;
    LabelId label = noLabel;
    /// Part of the item's text, or of its document's id.
    QString text;
    /// Two members whose readings differ.
    MemberSet pair = 0;
    /// A member whom the judge went against.
    MemberSet overruled = 0;
};

/// One item or, where open disputes are listed by repetition, all that are alike.
using QueueRow = std::vector<ReviewItem>;

/// The audit has an order of its own, and takes no other filter.
std::vector<QueueRow> buildQueue(const ReviewBoard& board, const QueueFilter& filter,
                                 const RulingSuggestions& suggestions = {});
/// What has no suggestion comes last, in the order that it had.
void sortByGain(std::span<QueueRow> rows, const RulingSuggestions& suggestions);

} // namespace spanbench
