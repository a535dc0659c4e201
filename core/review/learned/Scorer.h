#pragma once

#include "core/base/Progress.h"
#include "core/review/learned/CaseOdds.h"
#include "core/review/learned/Evidence.h"

namespace spanbench::learned {

/// A dispute with its candidates' features.
struct Question {
    const DocumentCases* document = nullptr;
    DocumentIndex index = 0;
    const Case* dispute = nullptr;
    std::vector<Evidence::Features> features;
    CaseOdds odds;
};

/// Scores candidates by the usual weights, and by corrections that make the judge's rulings likeliest: of those
/// weights, and for single annotators, labels, words and documents.
class Scorer {
public:
    Scorer(const std::vector<Question>& ruled, Progress& progress);

    std::vector<double> scores(const Question& question) const;

private:
    QHash<Key, double> m_corrections;
};

} // namespace spanbench::learned
