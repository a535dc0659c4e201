#pragma once

#include "core/base/Progress.h"
#include "core/project/Project.h"

namespace spanbench {

/// Gives an empty project the demo's datasets, each with a prediction that the dictionary baseline computes and a
/// round of simulated annotators. A project that has datasets stays as it is.
Changes addDemo(Project& project, Progress& progress);

} // namespace spanbench
