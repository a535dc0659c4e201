#pragma once

#include "core/project/Project.h"
#include "core/review/ReviewBoard.h"
#include "core/review/Rulings.h"
#include "core/review/UnitizingAlpha.h"

namespace spanbench {

// What a judge does with a round's disputes. Each ruling is one step of undo. Those that take a review throw
// Error::Conflict if the document was ruled on elsewhere since it was read.

ReviewBoard computeBoard(const Project& project, RoundId round, Progress& progress);
UnitizingAlpha unitizingAlpha(const Project& project, const Round& round, Progress& progress);
DocumentReview loadReview(const Project& project, const Round& round, DocumentIndex document);
/// For when only the judge has been at work on it.
void reloadDecisions(const Project& project, const Round& round, DocumentReview& review);

/// Rules a dispute to hold `spans`, or keeps or strikes a unanimous span. The ontology only names the step.
Changes ruleOn(Project& project, const Round& round, const Ontology& ontology, const DocumentReview& review,
               const ReviewItem& item, const SpanList& spans);
Changes reopenRuling(Project& project, const Round& round, const DocumentReview& review, Range extent);

/// Chooses the value of a `Value` item, where null is none. Without a value, it takes the choice back.
Changes ruleOnValue(Project& project, const Round& round, const DocumentReview& review, const ReviewItem& item,
                    const std::optional<Json>& value);

/// Whether the ruling there stands in the guidelines as an example.
bool isInGuidelines(const Ontology& ontology, const DocumentReview& review, Range extent);
/// Gives a ruling its reason, and puts it into the guidelines or takes it out.
Changes explainRuling(Project& project, const Round& round, const DocumentReview& review, Range extent,
                      const QString& reason, bool inGuidelines);

/// One reading, for every dispute with the same text and the same readings.
struct AlikeRuling {
    /// The one in hand comes first.
    std::vector<DocumentRange> disputes;
    BulkRule rule;
};

/// Nothing if no other such dispute is open. Throws if the spans reach beyond the dispute.
std::optional<AlikeRuling> planAlikeRuling(const ReviewBoard& board, const DocumentReview& review,
                                           const Dispute& dispute, const SpanList& spans);

/// For those of the disputes that are still open, so that no rule overrides the judge.
std::vector<Proposal> proposeRulings(const Project& project, const Round& round,
                                     const std::vector<DocumentRange>& disputes, const BulkRule& rule,
                                     Progress& progress);
/// Without the disputes that were ruled or changed since they were proposed.
Changes applyProposals(Project& project, const Round& round, const std::vector<Proposal>& proposals,
                       const BulkRule& rule, Progress& progress);
/// Every open dispute of the round.
Changes ruleByMajority(Project& project, const Round& round, Progress& progress);

} // namespace spanbench
