#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"

namespace spanbench {

class Database;

/// Learns from gold's "train" split, and fills a new model layer for the documents of the other splits.
LayerId runDictionaryBaseline(Database& db, DatasetId dataset, Progress& progress);

} // namespace spanbench
