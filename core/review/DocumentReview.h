#pragma once

#include "core/base/Progress.h"
#include "core/model/Decisions.h"
#include "core/review/Comments.h"

#include <bit>
#include <functional>

namespace spanbench {

class Database;

/// What some annotators marked in a disputed stretch; perhaps nothing.
struct Reading {
    SpanList spans;
    MemberSet voters = 0;

    int votes() const { return std::popcount(voters); }
};

/// `Presence`: those who marked anything agree.
enum class DisputeKind : quint8 { Presence, Boundary, Label, Mixed };

/// `Flagged`: ruled, but an annotator has changed the stretch since.
enum class Standing : quint8 { Open, Flagged, Ruled };

struct Dispute {
    Range extent;
    std::vector<Reading> readings; // most votes first
    /// The annotators no longer differ here; only a ruling remains.
    bool lapsed = false;
    /// The unanimous spans that overlap it.
    SpanList unanimous;
    /// A digest of what the annotators have marked there. See Ruling::basis.
    quint64 basis = 0;

    DisputeKind kind() const;
    /// The spans that more than half marked.
    SpanList majority() const;
    /// Some span was marked by exactly half.
    bool isTied() const;
    /// All marked something, yet no span has a majority.
    bool isSplit() const;
    /// Equal for disputes with the same text and the same set of readings.
    quint64 likeness(const Text& text) const;
};

/// One document as a round sees it. Only annotators who finished it count, and it takes two.
struct DocumentReview {
    Document document;
    MemberSet assigned = 0;
    MemberSet voters = 0;
    std::vector<SpanList> votes; // by member
    SpanList unanimous;
    std::vector<Dispute> disputes; // in the order of the text
    Decisions decisions;
    std::vector<Comment> comments;

    /// By member: those of their spans that have a note or attributes. See Values.h.
    std::vector<SpanList> detailedVotes;
    /// With the labels as they were given, numbered by digestNumberOf().
    std::vector<SpanList> storedVotes;
    std::string storedDecisions;

    /// An expert has the answer, so there is nothing to rule on, to share or to publish.
    bool calibration = false;

    bool counts() const { return std::popcount(voters) >= 2 && !calibration; }
    const Dispute* disputeAt(Range range) const;
    const Ruling* rulingAt(Range range) const;
    Standing standingOf(const Dispute& dispute) const;
    bool hasOpenDisputes() const;
    /// Null unless the judge has looked at the dispute as it is now.
    const Ruling* judgesRulingOn(const Dispute& dispute) const;
    MemberSet votersFor(const Span& span) const;
    /// What a layer that has no vote, such as a run, would make of the dispute.
    SpanList readingOf(const SpanList& spans, const Dispute& dispute) const;
    /// The unanimous spans that stand.
    SpanList accepted() const;
    /// Those, with all that the judge has ruled or added.
    SpanList verdict() const;
};

/// For layers that are in no round. Only those that have finished the document vote.
DocumentReview reviewOfAnnotations(Document document, const std::vector<Annotation>& annotations);

DocumentReview loadReview(Database& db, const Round& round, DocumentIndex document);
/// Reads the rulings and comments again, for when no annotator has changed the document. The disputes are found anew
/// only if a ruling stands where there is none.
void reloadDecisions(Database& db, const Round& round, DocumentReview& review);
/// Every document of the round, in order.
void forEachReview(Database& db, const Round& round, Progress& progress,
                   const std::function<void(DocumentReview&)>& visit);

} // namespace spanbench
