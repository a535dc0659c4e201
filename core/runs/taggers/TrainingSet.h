#pragma once

#include "core/model/Layer.h"

namespace spanbench {

class Database;
class Progress;

/// Gold documents to learn from: the splits "train" and "dev" or "validation", or with no such split any others. None
/// shares its text with a document of the run.
struct TrainingSet {
    LayerId gold = 0;
    std::vector<DocumentIndex> training;
    std::vector<DocumentIndex> validation;
};
TrainingSet trainingSetFor(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& tagged,
                           Progress& progress);

} // namespace spanbench
