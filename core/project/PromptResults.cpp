#include "core/project/PromptResults.h"

#include "core/analysis/Scoreboard.h"
#include "core/model/SpanOrigin.h"
#include "core/project/SpanEditing.h"
#include "core/project/StoreAccess.h"
#include "core/review/Rulings.h"
#include "core/runs/LayerOrigin.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/store/Prompts.h"

namespace spanbench {

namespace {

LayerResult resultOf(const Project& project, LayerId gold, const Layer& layer, const QString& split, Progress& progress)
{
    const Score score = Scoreboard::compute(databaseOf(project), gold, layer, progress, split).score();
    const auto run = loadRun(databaseOf(project), layer.id);
    if (run && run->ending != RunEnding::Finished)
        return {.layer = layer.id, .name = layer.name, .documents = score.documents};
    return {layer.id, layer.name, score.total.exact().f1(), f1Interval({score.tallies}), score.documents};
}

void findRunsOfVersions(const Project& project, const QList<Run>& runs, PromptOverview& overview, Progress& progress)
{
    for (PromptOverview::Version& version : overview.versions) {
        const Run* best = nullptr;
        const auto isInUse = [&](const Run& run) {
            return overview.inUse && run.plan.settings.model.model == overview.inUse->model.model;
        };
        for (const Run& run : runs) {
            const RunSettings& settings = run.plan.settings;
            const bool hasDev = settings.split.isEmpty() || settings.split == overview.devSplit;
            if (hasDev && settings.prompt.title() == version.prompt.title() &&
                (!best || isInUse(run) >= isInUse(*best)))
                best = &run;
        }
        if (!best)
            continue;
        version.run = resultOf(project, overview.gold, best->layer, overview.devSplit, progress);
        version.otherModel = isInUse(*best) ? QString() : modelTitleOf(best->plan.settings);
    }
}

} // namespace

PromptOverview overviewPrompts(const Project& project, DatasetId dataset, Progress& progress)
{
    Database& db = databaseOf(project);
    const Transaction snapshot(db, Transaction::Read);
    const QStringList splits = project.splitSizes(dataset).keys();
    PromptOverview overview{.gold = project.goldLayer(dataset).value_or(Layer()).id,
                            .devSplit = devSplitAmong(splits),
                            .hasTest = splits.contains(testSplit),
                            .improvement = loadImprovement(db, dataset)};
    for (const PromptVersion& version : promptVersions(db, dataset))
        overview.versions.prepend({version});
    const QList<Run> runs = loadRuns(db, dataset);
    for (const Run& run : runs) {
        const RunSettings& settings = run.plan.settings;
        const bool isCheck = overview.improvement && overview.improvement->check == run.layer.id;
        if (methodOf(settings).asksModel() && !settings.model.isRecorded() && !isCheck &&
            (!overview.inUse || overview.inUse->split != overview.devSplit || settings.split == overview.devSplit))
            overview.inUse = settings;
    }
    if (overview.gold == 0)
        return overview;

    const QList<Layer> layers = project.layers(dataset);
    for (const auto& [id, name] : store::testLooks(db, dataset)) {
        const auto layer = std::ranges::find(layers, id, &Layer::id);
        overview.testLooks << (layer == layers.end() ? LayerResult{.name = name}
                                                     : resultOf(project, overview.gold, *layer, testSplit, progress));
    }
    if (!overview.showsResults())
        return overview;
    findRunsOfVersions(project, runs, overview, progress);
    for (const Layer& layer : layers) {
        if (layer.role != Role::Model ||
            std::ranges::count(overview.versions, layer.id, [](const auto& each) { return each.run.layer; }) > 0)
            continue;
        if (const LayerResult result = resultOf(project, overview.gold, layer, overview.devSplit, progress);
            result.documents > 0)
            overview.others.prepend(result);
    }
    return overview;
}

ErrorsLeft errorsLeft(const Project& project, const AnalysisRequest& request, Progress& progress)
{
    constexpr size_t mostGroups = 30;
    constexpr size_t mostShown = 100;
    Database& db = databaseOf(project);
    const Transaction snapshot(db, Transaction::Read);
    const Dataset dataset = project.dataset(project.layer(request.reference).dataset);
    ErrorsLeft left;
    if (request.second != 0)
        left.change = compareRuns(db,
                                  {.reference = request.reference,
                                   .prediction = request.second,
                                   .second = request.prediction,
                                   .split = request.split},
                                  progress);
    ErrorGrouper grouper(dataset.ontology);
    AnalysisResult places;
    walkScored(db, request, places, progress, [&](const ScoredDocument& scored) {
        if (scored.document.split != testSplit)
            grouper.add(scored);
    });
    for (const ErrorGroup& group : grouper.ranked()) {
        if (left.groups.size() == mostGroups)
            break;
        ErrorsLeft::Group& shown =
            left.groups.emplace_back(ErrorsLeft::Group{group.title, group.gain, std::ssize(group.errors)});
        for (size_t i = 0; i < std::min(mostShown, group.errors.size()); ++i) {
            const ErrorCase& error = group.errors[i];
            const Document document = project.document(dataset.id, error.place.document);
            shown.errors.push_back({error, document.title(), snippetOf(document.text, error.place.range),
                                    tr("Model: %1. Gold: %2.")
                                        .arg(describeSpans(error.predicted, document.text, dataset.ontology),
                                             describeSpans(error.reference, document.text, dataset.ontology))});
        }
    }
    return left;
}

Changes takeFromModel(Project& project, LayerId gold, LayerId model, const ErrorCase& error)
{
    const EditableDocument editable = editableLayer(project, gold, error.place.document, EditedBy::Corrector);
    SpanList ours;
    std::ranges::copy_if(editable.annotation.spans, std::back_inserter(ours),
                         [&](const Span& span) { return contains(error.reference, span); });
    if (ours.size() != error.reference.size())
        throw Error(Error::Conflict, tr("Gold has changed there since."));
    const SpanList theirs = suggestedBy(error.predicted, originOfLayer(databaseOf(project), project.layer(model)));
    return saveSpanEdit(
        project, editable,
        planTaking(editable, project.dataset(editable.dataset).ontology, error.place.range, ours, theirs));
}

} // namespace spanbench
