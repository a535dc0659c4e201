#pragma once

#include "core/project/Project.h"
#include "core/review/Campaign.h"
#include "core/review/Handover.h"
#include "core/review/People.h"
#include "core/review/Publish.h"
#include "core/review/RoundSetup.h"

namespace spanbench {

// Rounds from their start to their gold.

/// With the usual names for the dataset's next round and its judge.
RoundRequest usualRound(const Project& project, DatasetId dataset);
/// That, with last time's people and settings, for documents that nobody has had.
RoundRequest nextBatch(const Project& project, DatasetId dataset);
/// Throws if the request cannot work.
RoundPlan planRound(const Project& project, const RoundRequest& request, Progress& progress);
Written<RoundId> createRound(Project& project, const RoundRequest& request, Progress& progress);
/// With its rulings and comments, for good. The annotators' layers stay.
Changes removeRound(Project& project, RoundId round);

QList<Person> people(const Project& project);
/// Throws if it cannot work.
HandoverPlan planHandover(const Project& project, const Handover& handover, Progress& progress);
/// Its description says what happened.
Changes handOver(Project& project, const Handover& handover, Progress& progress);
/// By the members' layers. All or nothing; its description says what happened.
Changes sendBack(Project& project, const QMap<LayerId, std::vector<DocumentIndex>>& documents, const QString& reason);

Campaign campaignOf(const Project& project, DatasetId dataset, Progress& progress);

/// Lets the annotators see the verdicts on the documents that are settled. Gives their number.
Written<int> shareVerdicts(Project& project, RoundId round, Progress& progress);

Readiness readiness(const Project& project, RoundId round, Progress& progress);
/// The gold that grows with each round.
QString usualGoldName(const Project& project, const Round& round);
PublishPlan planPublishing(const Project& project, const PublishRequest& request, Progress& progress);
/// Puts the verdicts into a gold layer, each span with its provenance.
Written<LayerId> publishGold(Project& project, const PublishRequest& request, Progress& progress);

} // namespace spanbench
