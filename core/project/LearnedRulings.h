#pragma once

#include "core/project/Changes.h"
#include "core/review/ReviewBoard.h"
#include "core/review/RulingSuggestions.h"

#include <memory>

namespace spanbench {

class Project;
class RulingLearner;

// Rulings that are suggested to the judge, or that settle what the judge has no time for.

/// All that the judge works from in one round.
struct Docket {
    ReviewBoard board;
    /// For learnRulings().
    std::shared_ptr<RulingLearner> learner;
    RulingSuggestions suggestions;
};

/// It reads the dataset's other rounds too, for what was ruled there.
Docket openDocket(const Project& project, RoundId round, Progress& progress);
/// After the rulings or the annotators' spans have changed in those documents.
RulingSuggestions learnRulings(const Project& project, RulingLearner& learner, const Round& round,
                               const QSet<DocumentIndex>& documents, Progress& progress);

/// Every dispute that has a suggestion and is still open, as one step of undo.
Changes settleAll(Project& project, const Round& round, const RulingSuggestions& suggestions, Progress& progress);

/// What the span learner makes of each document, having learned from the rest of the round as it stands, with the
/// suggestions for its open disputes. Empty if the round has too few spans.
QHash<DocumentIndex, SpanList> learnersOpinions(const Project& project, const Round& round,
                                                const RulingSuggestions& suggestions, Progress& progress);

} // namespace spanbench
