#include "core/project/Rounds.h"

#include "core/project/StoreAccess.h"
#include "core/store/Rounds.h"

namespace spanbench {

namespace {

void noteRoundWithMembers(const Round& round, Changes& changes)
{
    changes.rounds << round.id;
    for (const Member& member : round.members)
        changes.layers << member.layer;
}

} // namespace

RoundRequest usualRound(const Project& project, DatasetId dataset)
{
    return {.dataset = dataset, .name = tr("round %1").arg(project.rounds(dataset).size() + 1), .judge = tr("judge")};
}

RoundPlan planRound(const Project& project, const RoundRequest& request, Progress& progress)
{
    return planRound(databaseOf(project), request, progress);
}

Written<RoundId> createRound(Project& project, const RoundRequest& request, Progress& progress)
{
    return write(project, "start a round", [&](Database& db, Changes& changes) {
        const RoundId round = createRound(db, request, progress);
        noteRoundWithMembers(project.round(round), changes);
        return round;
    });
}

Changes removeRound(Project& project, RoundId round)
{
    return write(project, "remove a round", [&](Database& db, Changes& changes) {
        noteRoundWithMembers(project.round(round), changes);
        store::removeRound(db, round);
    });
}

Written<int> shareVerdicts(Project& project, RoundId round, Progress& progress)
{
    return write(project, "share the verdicts", [&](Database& db, Changes& changes) {
        for (const Member& member : project.round(round).members)
            changes.rewrittenLayers << member.layer;
        return shareVerdicts(db, round, progress);
    });
}

Readiness readiness(const Project& project, RoundId round, Progress& progress)
{
    return readiness(databaseOf(project), round, progress);
}

QString usualGoldName(const Project& project, const Round& round)
{
    return project.freeLayerName(round.dataset, tr("gold (%1)").arg(round.name));
}

Written<LayerId> publishGold(Project& project, const PublishRequest& request, Progress& progress)
{
    return write(project, "publish gold", [&](Database& db, Changes& changes) {
        const LayerId gold = publishGold(db, request, progress);
        changes.layers << gold;
        return gold;
    });
}

} // namespace spanbench
