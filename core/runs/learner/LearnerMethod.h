#pragma once

#include "core/runs/method/RunMethod.h"

namespace spanbench {

/// Trains the learner on gold that is not part of the run, and has it tag the run's documents.
const RunMethod& learnerMethod();

/// The names of the layers that such a run reads.
QStringList layersReadBy(const RunSettings& settings);
void setLayersRead(RunSettings& settings, const QStringList& names);

} // namespace spanbench
