#pragma once

#include "core/review/learned/Cases.h"

#include <QHash>

namespace spanbench::learned {

/// What the other candidates with the same words and label came to.
struct StringRecord {
    double marked = 0;
    double occurrences = 0;
    int ruledFor = 0;
    int ruledAgainst = 0;
};

/// Counts over all candidates: how each annotator responds to true and false ones, and how strings and edges fare.
class Evidence {
public:
    static constexpr int featureCount = 14;
    using Features = std::array<double, featureCount>;
    /// For a round in which nothing has been ruled. They were fitted once, on crowds' annotations of other texts.
    static constexpr Features usualWeights{-1.15, 0.92,  0.38, 0.90, 0.04, 0.80, 0.84,
                                           0.95,  -0.11, 0.39, 0.52, 0.26, 0.53, 1.07};

    /// By Candidate::string, marked or not. Long strings are left out.
    using Occurrences = QHash<Key, int>;
    static Occurrences countOccurrences(const std::vector<const DocumentCases*>& documents);

    Evidence(const std::vector<const DocumentCases*>& documents, Occurrences occurrences);

    /// For each of its candidates.
    std::vector<Features> featuresOf(const DocumentCases& document, const Case& each) const;
    /// The logarithm of how much likelier its responses are if it is true.
    double reliability(const DocumentCases& document, const Candidate& candidate) const;
    StringRecord recordOf(const Candidate& candidate) const;

private:
    /// By response: for true candidates, and for false ones.
    using Responses = std::array<std::array<double, ResponseCount>, 2>;
    struct Sum {
        double truth = 0;
        int count = 0;
    };

    Responses m_everyone{};
    QHash<Key, Responses> m_people;
    QHash<Key, Responses> m_peopleWithLabels;
    QHash<Key, StringRecord> m_strings;
    QHash<Key, Sum> m_habits;
    Occurrences m_occurrences;
    double m_meanTruth = 0.5;
};

} // namespace spanbench::learned
