#pragma once

#include "core/base/Progress.h"
#include "core/store/Database.h"

namespace spanbench {

/// Adds the demo's datasets to an empty project, each with a prediction that the dictionary baseline computes.
void addDemo(Database& db, Progress& progress);

} // namespace spanbench
