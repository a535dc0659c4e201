#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/store/Database.h"

namespace spanbench {

/// For the demo: a round of three simulated annotators, who are `gold` with seeded slips.
void addSimulatedRound(Database& db, LayerId gold, Progress& progress);

} // namespace spanbench
