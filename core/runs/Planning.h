#pragma once

#include "core/runs/method/RunMethod.h"

namespace spanbench {

/// Draws the sample and the examples. The sample depends on the split, its size and the seed alone, so that the
/// methods are compared on the same documents. Examples come from `examples` (by default the dataset's
/// gold), from its training split if it has one, and never share a text with a document of the run. If `among` is
/// given, the run has only documents in those ranges.
RunPlan planRun(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                Progress& progress, LayerId examples = 0, const std::vector<Range>& among = {});

/// One for each repeat, or for each seed of a method that is trained.
std::vector<RunPlan> repeatedPlans(const RunPlan& plan, const std::vector<int>& trainingSeeds);

Estimate estimateRun(Database& db, const RunPlan& plan, Progress& progress);

} // namespace spanbench
