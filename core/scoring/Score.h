#pragma once

#include "core/model/Layer.h"
#include "core/scoring/Comparison.h"

#include <QMap>
#include <QVarLengthArray>

#include <map>

namespace spanbench {

/// A ratio is empty where it would be zero over zero.
struct Counts {
    int tp = 0;
    int fp = 0;
    int fn = 0;

    std::optional<double> precision() const;
    std::optional<double> recall() const;
    std::optional<double> f1() const;
    void add(const Counts& other, int sign = 1);
    bool operator==(const Counts&) const = default;
};

struct Tally {
    int reference = 0;
    int predicted = 0;
    int exactMatches = 0;
    int relaxedMatches = 0;
    int overlapMatches = 0;
    // These two match across labels, so only their sums over all labels mean something.
    int extentMatches = 0;
    /// Further overlaps among the spans without a match of their extent.
    int halfMatches = 0;

    Counts exact() const { return {exactMatches, predicted - exactMatches, reference - exactMatches}; }
    Counts relaxed() const { return {relaxedMatches, predicted - relaxedMatches, reference - relaxedMatches}; }
    Counts overlap() const { return {overlapMatches, predicted - overlapMatches, reference - overlapMatches}; }
    bool isEmpty() const { return reference == 0 && predicted == 0; }
    void add(const Tally& other, int sign = 1);
    auto operator<=>(const Tally&) const = default;
};

using ErrorCounts = std::array<int, errorKinds.size()>;

/// Why a document does or does not count.
enum class Scope : quint8 { Absent, ReferenceUnfinished, NotAttempted, Scored, Partial, Failed };

inline bool isScored(Scope scope)
{
    return scope >= Scope::Scored;
}

struct DocumentScore {
    Scope scope = Scope::Absent;
    /// For a document that is left out, only which labels occur.
    QVarLengthArray<std::pair<LabelId, Tally>, 1> labels;
    ErrorCounts errors{};
    int dropped = 0;
    /// The reference's spans that the prediction's own model had suggested.
    int fromSameModel = 0;
    /// The reference's exact score against itself after the merge gap.
    Counts ceiling;

    Tally total() const;
    /// Adds the matches and errors of a stretch of the same document.
    void add(const DocumentScore& part, int sign);
    int differenceCount() const;
    bool hasLabel(LabelId label) const;
    bool isBlank() const { return labels.isEmpty() && dropped == 0; }
};

DocumentScore scoreDocument(const Annotation& reference, const Annotation& prediction, int mergeGap,
                            const Ontology& ontology);

/// Sums over documents.
struct Score {
    int documents = 0;
    int failed = 0;
    int partial = 0;
    int leftOut = 0;
    /// Those of `leftOut` that wait for the reference.
    int unfinished = 0;
    int dropped = 0;
    int fromSameModel = 0;
    Tally total;
    /// How many documents have each tally, for the intervals.
    std::map<Tally, int> tallies;
    QMap<LabelId, Tally> labels;
    ErrorCounts errors{};
    Counts ceiling;

    void add(const DocumentScore& document, int sign = 1);
    void add(const Score& other);
    /// Of the reference's spans.
    std::optional<double> sameModelShare() const;
    bool operator==(const Score&) const = default;
};

/// "61.0", or "–" where undefined.
QString percent(std::optional<double> ratio, int decimals = 1);
/// "1,287 documents scored, 2 failed, 3 left out"
QString describeScope(const Score& score);
/// A sentence on how much of the reference came from the model that is scored; empty if none did.
QString describeSameModel(const Score& score);

} // namespace spanbench
