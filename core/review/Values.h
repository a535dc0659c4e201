#pragma once

#include "core/model/SpanDetails.h"
#include "core/review/DocumentReview.h"

namespace spanbench {

// The notes and attributes of a round's spans. They make no disputes: each is settled by itself, among the annotators
// who marked its span.

struct ValueVote {
    Json value; // null: they gave none
    MemberSet voters = 0;
};

/// One span's note, or one of its attributes.
struct SpanValue {
    Span span;
    QString name;
    std::vector<ValueVote> votes; // most first
    /// The judge's choice.
    std::optional<Json> ruled;
    /// `Open` while the votes differ and the judge has not chosen. `Flagged` if they have changed since the choice.
    Standing standing = Standing::Ruled;

    /// The chosen value, else the agreed one, else null.
    Json outcome() const { return ruled.value_or(votes.size() == 1 ? votes.front().value : Json()); }
};

/// All that an annotator has given or the judge has ruled, in the order of the text.
std::vector<SpanValue> valuesOf(const DocumentReview& review);
/// The spans, each with its chosen or agreed values.
SpanList withValues(const DocumentReview& review, SpanList spans);
/// What one member gave the span.
SpanDetails detailsBy(const DocumentReview& review, int member, const Span& span);

// These change a review's decisions in memory, like those in Rulings.h.

void ruleValue(DocumentReview& review, const Span& span, const QString& name, const Json& value);
void reopenValue(DocumentReview& review, const Span& span, const QString& name);
/// Rules the values that the judge has edited, and those that a moved or relabelled span takes along.
void amendValues(DocumentReview& review, const SpanList& removed, const SpanList& added);

} // namespace spanbench
