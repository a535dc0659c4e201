#pragma once

#include "core/analysis/Analysis.h"
#include "core/report/ResultTable.h"
#include "core/scoring/Score.h"

#include <functional>

namespace spanbench {

class Database;
class Progress;

/// A document that counts in a score, with each of its spans and errors entered as a place of the result.
struct ScoredDocument {
    const Document& document;
    const SpanList& reference;
    const Annotation& stored; // the prediction, before its threshold and merge gap
    const SpanList& predicted;
    const Comparison& comparison;
    /// One for each span or difference. A right span has one place on both sides.
    std::vector<int> referencePlaces;
    std::vector<int> predictedPlaces;
    std::vector<int> errorPlaces;
};

/// The spans behind one precision, recall and F1.
struct Bucket {
    QList<int> reference;
    QList<int> predicted;
    int matches = 0;

    Counts counts() const { return {matches, int(predicted.size()) - matches, int(reference.size()) - matches}; }
    void add(const Bucket& other);
    static QStringList columns();
    QList<Cell> cells() const;
};

/// Visits them in order, and gives the result its summary.
void walkScored(Database& db, const AnalysisRequest& request, AnalysisResult& result, Progress& progress,
                const std::function<void(const ScoredDocument&)>& visit);

} // namespace spanbench
