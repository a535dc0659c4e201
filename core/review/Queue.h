#pragma once

#include "core/review/ReviewBoard.h"

namespace spanbench {

struct QueueFilter {
    enum Show { Open, Discussion, Flagged, Ruled, Disputes, Unanimous, Documents, Overlaps, Values };
    enum Order { Repeats, Position, Kind, Label };

    Show show = Open;
    Order order = Repeats;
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

std::vector<QueueRow> buildQueue(const ReviewBoard& board, const QueueFilter& filter);

} // namespace spanbench
