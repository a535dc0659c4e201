#pragma once

#include "core/analysis/DocumentFilter.h"

namespace spanbench {

class Database;
namespace store {
enum class WithExcluded;
}

// A search across a dataset. Of a model's layer it sees the spans that count, after the threshold and the merge gap.

/// The documents, in order, that pass all but the terms of the score. Span terms may hold in any of `layers`.
std::vector<DocumentIndex> searchDocuments(Database& db, const Dataset& dataset, const QList<LayerId>& layers,
                                           const DocumentFilter& filter, Progress& progress,
                                           store::WithExcluded excluded);
/// Those that pass every term, in the two layers of `board`.
std::vector<DocumentIndex> listDocuments(Database& db, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress);
/// A stretch counts once, however many terms or layers have it.
qint64 countHits(Database& db, DatasetId dataset, const QList<LayerId>& layers, const DocumentFilter& filter,
                 std::vector<DocumentIndex> documents, Progress& progress);

SpanList searchedSpans(Annotation annotation, const Layer& layer);

} // namespace spanbench
