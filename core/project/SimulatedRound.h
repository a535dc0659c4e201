#pragma once

#include "core/base/Progress.h"
#include "core/model/Layer.h"

namespace spanbench {

class Database;

struct SimulatedRound {
    QString split;  // empty: any
    int sample = 0; // 0: every document that nobody has had
    /// How many documents the last annotator has yet to do.
    int unfinished = 0;
    /// If given, every dispute is ruled as the truth has it, and the round is shared and published into this gold.
    QString publishedInto;
};

/// For the demo: a round of three simulated annotators, who are the layer `truth` with seeded slips. It leaves nothing
/// to undo.
void addSimulatedRound(Database& db, LayerId truth, const SimulatedRound& wanted, Progress& progress);

} // namespace spanbench
