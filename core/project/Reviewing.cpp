#include "core/project/Reviewing.h"

#include "core/base/Progress.h"
#include "core/model/Suggestion.h"
#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/project/Suggesting.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Database.h"
#include "core/store/Rejections.h"
#include "core/store/Rounds.h"

namespace spanbench {
namespace {

/// `take` gets each document's change, whose spans have no origin yet.
RestOfReview walkTheRest(const Project& project, LayerId layer, LayerId run, Progress& progress,
                         const std::function<void(Change)>& take)
{
    Database& db = databaseOf(project);
    if (const QString lock = project.layer(layer).editLock(EditedBy::ItsAnnotator); !lock.isEmpty())
        throw Error(Error::Refused, lock);
    const RoundId round = store::roundOfMember(db, layer);
    if (round != 0 && !project.round(round).allowsSuggestions)
        throw Error(Error::Refused, tr("The judge has not allowed suggestions in this round."));
    const Layer source = project.layer(run);
    const Dataset dataset = project.dataset(source.dataset);
    store::LayerCursor answers(db, run);
    store::LayerCursor annotations(db, layer);
    RestOfReview rest;
    for (const Assignment& each : store::assignments(db, round, layer)) {
        progress.report(each.document, dataset.documentCount);
        if (each.excluded || each.state == State::Finished || each.state == State::Unreviewed)
            continue;
        Annotation answer = answers.take(each.document).value_or(Annotation());
        if (answer.state == State::Untouched || isBroken(answer.state)) {
            ++rest.unanswered;
            continue;
        }
        SpanList open = predictedSpans(std::move(answer), source);
        if (!open.empty())
            open = openSuggestions(dataset.ontology, std::move(open),
                                   annotations.take(each.document).value_or(Annotation()).spans,
                                   store::rejectedSpans(db, layer, each.document));
        ++rest.documents;
        rest.spans += std::ssize(open);
        rest.drafts += each.state == State::Draft ? 1 : 0;
        take({layer, each.document, each.state, State::Unreviewed, {}, std::move(open)});
    }
    if (rest.documents == 0)
        throw Error(Error::Refused, tr("Nothing is left to take from “%1”.").arg(source.name));
    return rest;
}

} // namespace

bool awaitsReview(const Project& project, LayerId run)
{
    constexpr int enough = 300;
    Database& db = databaseOf(project);
    const Dataset dataset = project.dataset(project.layer(run).dataset);
    const LayerId gold = project.goldLayer(dataset.id).value_or(Layer()).id;
    store::LayerCursor answers(db, run);
    int answered = 0;
    int finished = 0;
    for (DocumentIndex document = 0; document < dataset.documentCount && answered < enough; ++document) {
        if (const auto answer = answers.take(document); answer && answer->state != State::Untouched) {
            ++answered;
            finished += store::listedState(db, gold, document) == State::Finished ? 1 : 0;
        }
    }
    return 2 * finished < answered;
}

Written<LayerId> layerForReview(Project& project, LayerId run, LayerId preferred)
{
    if (run == 0 || project.layer(run).role != Role::Model)
        throw Error(Error::Refused, tr("Choose a run or a file of predictions first, in Compare or in Runs."));
    const DatasetId dataset = project.layer(run).dataset;
    for (const Layer& layer : project.layers(dataset)) {
        if (layer.id == preferred && layer.editLock(EditedBy::Corrector).isEmpty())
            return {layer.id, {}};
    }
    if (const auto gold = project.goldLayer(dataset))
        return {gold->id, {}};
    return write(project, "add a layer for a review", [&](Database& db, Changes& changes) {
        const LayerId layer = store::createLayer(
            db,
            {.dataset = dataset, .name = store::freeLayerName(db, dataset, roleName(Role::Gold)), .role = Role::Gold});
        changes.layers << layer;
        return layer;
    });
}

DocumentSequence orderForReview(const Project& project, LayerId layer, LayerId run, ReviewOrder order,
                                Progress& progress)
{
    return orderForReview(databaseOf(project), layer, run, order, progress);
}

RestOfReview measureTheRest(const Project& project, LayerId layer, LayerId run, Progress& progress)
{
    const Transaction snapshot(databaseOf(project), Transaction::Read);
    return walkTheRest(project, layer, run, progress, [](const Change&) {});
}

Changes takeTheRest(Project& project, LayerId layer, LayerId run, Progress& progress)
{
    const auto plan = [&] {
        const SpanOrigin origin = originOfSource(project, {.layers = {run}});
        Edit edit;
        const RestOfReview rest = walkTheRest(project, layer, run, progress, [&](Change change) {
            change.added = suggestedBy(std::move(change.added), origin);
            edit.changes.push_back(std::move(change));
        });
        edit.title = tr("take %1 from “%2”, unreviewed").arg(countedDocuments(rest.documents), project.layer(run).name);
        return edit;
    };
    return commitPlanned(project, plan, &progress);
}

} // namespace spanbench
