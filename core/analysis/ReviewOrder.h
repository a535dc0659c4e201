#pragma once

#include "core/analysis/Scoreboard.h"

namespace spanbench {

class Database;
class Progress;

enum class ReviewOrder { AsInFile, DoubtfulFirst, Random };

/// The order in which someone meets documents.
struct DocumentSequence {
    /// These come first, in this order. The others follow as in the file.
    std::vector<DocumentIndex> first;
    /// In random order, those of them on which the run can be scored: any stretch at the head is a fair sample.
    std::vector<DocumentIndex> shuffled;

    /// `documents` must be as in the file.
    std::vector<DocumentIndex> arranged(const std::vector<DocumentIndex>& documents) const;
};

/// For the documents of a person's layer. Those that `run` covers come first. Without a run (0), nothing is doubtful.
/// The shuffle is always the same, and documents keep their order in it when others come or go.
DocumentSequence orderForReview(Database& db, LayerId layer, LayerId run, ReviewOrder order, Progress& progress);

/// Over the head of a shuffle, up to the first document that the reference has not finished. What was finished beyond
/// that was picked by the user, so it is no fair sample.
Score scoreOfSample(const Scoreboard& board, const std::vector<DocumentIndex>& shuffled);

} // namespace spanbench
