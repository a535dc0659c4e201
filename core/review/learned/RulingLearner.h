#pragma once

#include "core/base/Progress.h"
#include "core/review/RulingSuggestions.h"
#include "core/review/learned/Evidence.h"

#include <map>

namespace spanbench {

/// Suggests rulings for one round, from its annotators' habits and from the judge's rulings. Those of the dataset's
/// other rounds count too. It stores nothing, and the same reviews give the same suggestions. For one thread at a time.
class RulingLearner {
public:
    RulingLearner(RoundId round, Structure structure) : m_round(round), m_structure(structure) {}

    /// Replaces what it knew of that document in that round.
    void take(const Round& round, const DocumentReview& review);
    RulingSuggestions suggest(Progress& progress);

private:
    RoundId m_round;
    Structure m_structure;
    std::map<std::pair<RoundId, DocumentIndex>, learned::DocumentCases> m_documents;
    /// Counting them is the slowest part, and no ruling changes them.
    std::optional<learned::Evidence::Occurrences> m_occurrences;
};

} // namespace spanbench
