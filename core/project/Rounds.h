#pragma once

#include "core/project/Project.h"
#include "core/review/Publish.h"
#include "core/review/RoundSetup.h"

namespace spanbench {

// A round from its start to its gold.

/// With the usual names for the dataset's next round and its judge.
RoundRequest usualRound(const Project& project, DatasetId dataset);
/// Throws if the request cannot work.
RoundPlan planRound(const Project& project, const RoundRequest& request, Progress& progress);
Written<RoundId> createRound(Project& project, const RoundRequest& request, Progress& progress);
/// With its rulings and comments, for good. The annotators' layers stay.
Changes removeRound(Project& project, RoundId round);

/// Lets the annotators see the verdicts on the documents that are settled. Gives their number.
Written<int> shareVerdicts(Project& project, RoundId round, Progress& progress);

Readiness readiness(const Project& project, RoundId round, Progress& progress);
/// Such as "gold (round 1)".
QString usualGoldName(const Project& project, const Round& round);
/// Writes the verdicts to a new gold layer, each span with its provenance.
Written<LayerId> publishGold(Project& project, const PublishRequest& request, Progress& progress);

} // namespace spanbench
