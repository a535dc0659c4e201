#include "core/experiments/Measured.h"

#include "core/analysis/Measuring.h"
#include "core/llm/ModelNames.h"
#include "core/runs/RunStore.h"
#include "core/store/Catalog.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

Measured measure(Database& db, const Trial& trial, const Dataset& dataset, const std::vector<DocumentIndex>& sample,
                 Progress& progress)
{
    Measured made{trial, dataset.name};
    const Scoreboard board = Scoreboard::compute(db, store::goldLayer(db, dataset.id).value_or(Layer{trial.layer}).id,
                                                 trial.layer, progress);
    for (const DocumentIndex index : sample) {
        const DocumentScore score = board.document(index);
        made.score.add(score);
        if (isScored(score.scope))
            made.documents[index] = score.total();
    }
    made.mergeGap = board.prediction().mergeGap;
    made.measures = measureLayers(db, board, progress, &sample);
    made.layers = {trial.layer};
    if (const auto f1 = made.score.total.exact().f1())
        made.f1s = {*f1};
    if (const auto run = loadRun(db, trial.layer)) {
        // With the stored replies that it used, since the question is what the method costs.
        const RunTotals totals = runTotals(db, trial.layer);
        const ModelSettings& model = run->plan.settings.model;
        TokenUsage usage = totals.usage;
        usage += totals.reusedUsage;
        made.tokens = usage.total();
        made.cost = model.costOf(usage);
        if (const QStringList others = otherModels(model.model, totals.models); !others.isEmpty())
            made.otherModel = model.model + u" → "_s + excerpt(others.join(u", "_s), 200);
        made.complete = totals.states[State::Untouched] == 0;
    }
    return made;
}

} // namespace

std::vector<Measured> measureTrials(Database& db, const StoredExperiment& stored, Progress& progress)
{
    std::vector<Measured> all;
    for (const Experiment::Source& source : stored.experiment.datasets) {
        const auto dataset = store::findDataset(db, source.name);
        if (!dataset)
            continue;
        std::vector<Trial> trials;
        std::ranges::copy_if(stored.trials, std::back_inserter(trials),
                             [&](const Trial& trial) { return trial.dataset == dataset->id; });
        const auto sample = store::listedDocuments(
            db, trials.empty() ? store::goldLayer(db, dataset->id).value_or(Layer()).id : trials.front().layer);
        for (const QString& name : stored.experiment.layers) {
            if (const auto layer = store::findLayer(db, dataset->id, name))
                trials.push_back({dataset->id, {}, name, {}, layer->id});
        }
        for (const Trial& trial : trials)
            all.push_back(measure(db, trial, *dataset, sample, progress));
    }
    return all;
}

std::vector<Measured> joinRepeats(const std::vector<Measured>& runs)
{
    const auto cellOf = [](const Measured& each) {
        return std::tie(each.datasetName, each.trial.model, each.trial.configuration);
    };
    std::vector<Measured> cells;
    for (const Measured& run : runs) {
        if (cells.empty() || cellOf(cells.back()) != cellOf(run)) {
            cells.push_back(run);
            continue;
        }
        Measured& cell = cells.back();
        const qsizetype earlier = cell.layers.size();
        cell.score.add(run.score);
        for (const auto& [document, tally] : run.documents)
            cell.documents[document].add(tally);
        // A document is drawn with all its repeats, which are not independent of each other.
        cell.score.tallies.clear();
        for (const auto& entry : cell.documents)
            ++cell.score.tallies[entry.second];
        cell.cost = (cell.cost * double(earlier) + run.cost) / double(earlier + 1);
        cell.tokens = (cell.tokens * earlier + run.tokens) / (earlier + 1);
        cell.complete = cell.complete && run.complete;
        cell.layers << run.layers;
        std::ranges::copy(run.f1s, std::back_inserter(cell.f1s));
    }
    return cells;
}

} // namespace spanbench
