#pragma once

#include "core/analysis/Scoreboard.h"
#include "core/scoring/Measures.h"

namespace spanbench {

/// Every measure, over the documents that the board has scored. If `among` is given, over those of them alone.
Measures measureLayers(Database& db, const Scoreboard& board, Progress& progress,
                       const std::vector<DocumentIndex>* among = nullptr);

} // namespace spanbench
