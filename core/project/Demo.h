#pragma once

#include "core/base/Progress.h"
#include "core/project/Project.h"

namespace spanbench {

/// Gives an empty project the demo's datasets, with the dictionary baseline, runs of recorded replies, and rounds of
/// simulated annotators. A project that has datasets stays as it is. datasets/demo/README.md describes the files.
Changes addDemo(Project& project, Progress& progress);

/// Whether the project has the demo's recorded runs. A demo that an earlier release made has none.
bool isDemo(const Project& project);

} // namespace spanbench
