#include "core/project/Rounds.h"

#include "core/project/StoreAccess.h"
#include "core/review/SendBack.h"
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
    qsizetype number = project.rounds(dataset).size() + 1;
    while (store::hasRoundNamed(databaseOf(project), dataset, tr("round %1").arg(number)))
        ++number;
    return {.dataset = dataset, .name = tr("round %1").arg(number), .judge = tr("judge")};
}

RoundRequest nextBatch(const Project& project, DatasetId dataset)
{
    Database& db = databaseOf(project);
    const QList<Round> own = project.rounds(dataset);
    const QList<Round> all = own.isEmpty() ? store::allRounds(db) : own;
    RoundRequest request = usualRound(project, dataset);
    if (!own.isEmpty()) {
        const QString name = request.name;
        request = settingsOf(db, own.last());
        request.name = name;
    }
    request.onlyNew = true;
    if (all.isEmpty())
        return request;
    // A round of calibration alone comes before the real work, and is not what the next one should be.
    if (request.mixedIn == 0)
        request.expert = 0;
    request.judge = all.last().judge;
    // Whoever has joined since, in an earlier round, is meant to go on too.
    const LayerId firstOfLast = all.last().members.value(0).layer;
    QSet<QString> present;
    for (const Round& round : all) {
        for (const Member& member : round.members) {
            if (!member.hasLeft && (round.id == all.last().id ||
                                    (member.layer > firstOfLast && project.layer(member.layer).source.isEmpty())))
                present << member.name;
        }
    }
    for (const Person& person : people(db)) {
        if (present.contains(person.name))
            request.annotators << person.name;
    }
    return request;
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

QList<Person> people(const Project& project)
{
    return people(databaseOf(project));
}

HandoverPlan planHandover(const Project& project, const Handover& handover, Progress& progress)
{
    return planHandover(databaseOf(project), handover, progress);
}

Changes handOver(Project& project, const Handover& handover, Progress& progress)
{
    return write(project, "hand over", [&](Database& db, Changes& changes) {
        const HandoverPlan plan = handOver(db, handover, progress);
        for (const RoundId round : plan.moves.keys())
            noteRoundWithMembers(project.round(round), changes);
        changes.rewrittenLayers = changes.layers;
        changes.description = plan.summary;
    });
}

Changes sendBack(Project& project, const QMap<LayerId, std::vector<DocumentIndex>>& documents, const QString& reason)
{
    return write(project, "send back", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        qint64 count = 0;
        for (const auto& [member, own] : documents.asKeyValueRange()) {
            const std::vector<DocumentIndex> sent = sendBack(db, member, own, reason);
            changes.addDocuments(member, sent);
            std::ranges::copy(sent, std::back_inserter(changes.reviews[store::roundOfMember(db, member)]));
            count += std::ssize(sent);
        }
        if (count == 0)
            throw Error(Error::Refused,
                        tr("Nothing was sent back. A document must be finished, and its rulings not yet shared."));
        transaction.commit();
        changes.description = tr("Sent back: %1").arg(countedDocuments(count));
    });
}

Campaign campaignOf(const Project& project, DatasetId dataset, Progress& progress)
{
    return campaignOf(databaseOf(project), dataset, progress);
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
    return usualGoldName(databaseOf(project), round);
}

PublishPlan planPublishing(const Project& project, const PublishRequest& request, Progress& progress)
{
    return planPublishing(databaseOf(project), request, progress);
}

Written<LayerId> publishGold(Project& project, const PublishRequest& request, Progress& progress)
{
    return write(project, "publish gold", [&](Database& db, Changes& changes) {
        const LayerId gold = publishGold(db, request, progress, userName());
        changes.layers << gold;
        changes.rewrittenLayers << gold;
        return gold;
    });
}

} // namespace spanbench
