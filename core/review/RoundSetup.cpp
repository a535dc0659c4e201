#include "core/review/RoundSetup.h"

#include "core/base/Random.h"
#include "core/model/SpanOrigin.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "core/store/Import.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"

#include <algorithm>
#include <numeric>

namespace spanbench {
namespace {

using Batch = std::vector<DocumentIndex>;

void checkRequest(Database& db, const RoundRequest& request)
{
    const qsizetype count = request.annotators.size() + request.layers.size();
    if (count < 2 || count > mostMembers)
        throw Error(Error::BadInput, tr("A round takes from 2 to %1 annotators.").arg(mostMembers));
    if (request.name.trimmed().isEmpty() || request.judge.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("The round and its judge need names."));
    if (store::hasRoundNamed(db, request.dataset, request.name))
        throw Error(Error::Refused, tr("There is a round called “%1” already.").arg(request.name));
    for (const QString& name : request.annotators) {
        if (request.annotators.count(name) > 1)
            throw Error(Error::BadInput, tr("“%1” stands twice among the annotators.").arg(name));
    }
    for (const LayerId id : request.layers) {
        const Layer layer = store::layer(db, id);
        if (layer.inRound || id == request.startingPoint || store::isFilledByRun(db, id))
            throw Error(Error::Refused,
                        tr("“%1” cannot be an annotator: it belongs to a round or a run, or is the starting point.")
                            .arg(layer.name));
    }
    if (store::dataset(db, request.dataset).ontology.labels().isEmpty())
        throw Error(Error::Refused,
                    tr("There are no labels to annotate with. Add some in the Dataset workspace first."));
}

std::vector<Batch> batchesOf(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& documents,
                             Progress& progress)
{
    constexpr size_t mostLines = 20;
    std::vector<Batch> batches;
    std::string group;
    for (const DocumentIndex index : documents) {
        progress.throwIfCancelled();
        std::string own = store::documentGroup(db, dataset, index);
        if (group.empty() || own != group || batches.back().size() == mostLines)
            batches.emplace_back();
        group = std::move(own);
        batches.back().push_back(index);
    }
    return batches;
}

void enrolLayer(Database& db, LayerId id)
{
    Layer layer = store::layer(db, id);
    // The first file that is opened is called gold, whoever made it. A layer from PROJECT:gold was named by the user.
    if (layer.name == roleName(Role::Gold) && !layer.source.isEmpty() && !layer.source.endsWith(u':' + layer.name))
        layer.name = store::freeLayerName(db, layer.dataset, nameOfFile(layer.source));
    layer.role = Role::Annotator;
    layer.mergeGap = 0;
    store::updateLayer(db, layer);
    store::sealEdits(db, id);
}

/// Bare, except that what came from a model still says so.
SpanList startingSpans(const Layer& start, const Annotation& annotation)
{
    SpanList spans = predictedSpans(annotation, start);
    if (start.role == Role::Model)
        return suggestedBy(std::move(spans), {.layers = {start.name}});
    for (Span& span : spans)
        span = suggestedBy({span}, originOf(span)).front();
    return spans;
}

LayerId enrolAnnotator(Database& db, const RoundRequest& request, const QString& name, const Batch& share,
                       Progress& progress)
{
    const QString layerName = store::findLayer(db, request.dataset, name) ? u"%1 (%2)"_s.arg(name, request.name) : name;
    const LayerId id = store::createLayer(db, {.dataset = request.dataset,
                                               .name = store::freeLayerName(db, request.dataset, layerName),
                                               .role = Role::Annotator});
    const Layer origin = request.startingPoint == 0 ? Layer() : store::layer(db, request.startingPoint);
    store::LayerCursor start(db, request.startingPoint);
    for (const DocumentIndex index : share) {
        progress.throwIfCancelled();
        store::assignDocument(db, id, index, startingSpans(origin, start.take(index).value_or(Annotation())));
    }
    return id;
}

} // namespace

RoundPlan planRound(Database& db, const RoundRequest& request, Progress& progress)
{
    checkRequest(db, request);
    const auto found =
        store::findDocuments(db, store::dataset(db, request.dataset), request.words, request.split, progress);
    if (found.empty())
        throw Error(Error::BadInput, tr("No document fits that choice."));
    std::vector<Batch> batches = batchesOf(db, request.dataset, found, progress);
    seededShuffle(batches, 1);

    const int wanted = request.sample > 0 ? std::min(request.sample, int(found.size())) : int(found.size());
    const int people = int(request.annotators.size());
    RoundPlan plan{{}, std::vector<Batch>(people)};
    std::vector<int> order(people);
    std::iota(order.begin(), order.end(), 0);
    for (size_t i = 0; std::ssize(plan.documents) < wanted; ++i) {
        Batch& batch = batches[i];
        batch.resize(std::min(batch.size(), wanted - plan.documents.size()));
        const bool common =
            request.perDocument == 0 || std::ssize(plan.documents) * 100 < qint64(wanted) * request.commonPercent;
        // Ties fall at random, so that every pair of annotators meets.
        seededShuffle(order, i);
        std::ranges::stable_sort(order, {}, [&](int person) { return plan.shares[person].size(); });
        for (int rank = 0; rank < people && (common || rank < request.perDocument); ++rank)
            std::ranges::copy(batch, std::back_inserter(plan.shares[order[rank]]));
        std::ranges::copy(batch, std::back_inserter(plan.documents));
    }
    std::ranges::sort(plan.documents);
    for (Batch& share : plan.shares)
        std::ranges::sort(share);
    return plan;
}

RoundId createRound(Database& db, const RoundRequest& request, Progress& progress)
{
    Transaction transaction(db);
    const RoundPlan plan = planRound(db, request, progress);
    const QString startingPoint = request.startingPoint == 0 ? QString() : store::layer(db, request.startingPoint).name;
    const RoundId id = store::addRound(db,
                                       {.dataset = request.dataset,
                                        .name = request.name,
                                        .judge = request.judge,
                                        .startingPoint = startingPoint,
                                        .allowsSuggestions = request.allowsSuggestions},
                                       store::newUid());
    for (const DocumentIndex index : plan.documents)
        store::addRoundDocument(db, id, index, index);

    QList<LayerId> layers = request.layers;
    for (const LayerId layer : request.layers)
        enrolLayer(db, layer);
    for (int i = 0; i < request.annotators.size(); ++i)
        layers << enrolAnnotator(db, request, request.annotators[i], plan.shares[i], progress);
    for (const LayerId layer : std::as_const(layers))
        store::addMember(db, id, layer);
    transaction.commit();
    return id;
}

} // namespace spanbench
