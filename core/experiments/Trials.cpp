#include "core/experiments/Trials.h"

#include "core/runs/Planning.h"
#include "core/runs/PromptVersions.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/taggers/TaggerSettings.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Experiments.h"
#include "core/store/Privacy.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

Json promptOf(Database& db, const Dataset& dataset, const Experiment::Variant& configuration)
{
    const PromptParts named = PromptParts::fromJson(configuration.settings);
    if (named.version == 0)
        return Json::object();
    for (const PromptVersion& version : promptVersions(db, dataset.id)) {
        if (version.title() == named.title())
            return version.content;
    }
    throw Error(Error::BadInput, tr("“%1” has no prompt “%2”.").arg(dataset.name, named.title()));
}

/// One for each repeat.
void addTrials(std::vector<Trial>& trials, Trial trial)
{
    RunSettings& settings = trial.plan.settings;
    const bool asksModel = methodOf(settings).asksModel();
    // Configurations that are alike and want fresh replies must not share a run.
    if (settings.fresh && asksModel)
        settings.repeat = int(std::ranges::count_if(trials, [&](const Trial& other) {
            return other.dataset == trial.dataset && areRepeats(other.plan, trial.plan);
        }));
    std::vector<int> seeds{TaggerSettings::of(settings).trainingSeed};
    if (settings.repeats > 1) {
        seeds.assign(defaultTrainingSeeds.begin(), defaultTrainingSeeds.end());
        while (std::ssize(seeds) < std::min(settings.repeats, RunSettings::mostSamples))
            seeds.push_back(int(seeds.size()));
        seeds.resize(std::min<size_t>(settings.repeats, seeds.size()));
    }
    for (const RunPlan& plan : repeatedPlans(trial.plan, seeds))
        trials.emplace_back(trial).plan = plan;
}

} // namespace

QStringList warningsOf(const std::vector<Trial>& trials)
{
    QStringList warnings;
    for (const Trial& trial : trials) {
        for (const QString& warning : trial.plan.warnings)
            warnings << u"%1: %2"_s.arg(trial.configuration, warning);
    }
    warnings.removeDuplicates();
    return warnings;
}

std::vector<Trial> planTrials(Database& db, const Experiment& experiment, const Templates& templates,
                              Progress& progress)
{
    if (experiment.datasets.isEmpty())
        throw Error(Error::BadInput, tr("Choose at least one dataset."));
    std::vector<Trial> trials;
    for (const Experiment::Source& source : experiment.datasets) {
        const auto dataset = store::findDataset(db, source.name);
        if (!dataset || !store::goldLayer(db, dataset->id))
            throw Error(Error::BadInput, tr("The project has no dataset “%1” with gold.").arg(source.name));
        const bool useTest =
            !experiment.settings.contains("split") && store::splitSizes(db, dataset->id).contains(u"test"_s);
        for (const Experiment::Variant& configuration : experiment.configurations) {
            for (const Experiment::Variant& model :
                 configuration.isBaseline() ? QList<Experiment::Variant>(1) : experiment.models) {
                RunSettings settings =
                    experiment.settingsOf(model, configuration, promptOf(db, *dataset, configuration));
                const RunSettings common = RunSettings::fromJson(experiment.settings);
                std::tie(settings.split, settings.sample, settings.seed) =
                    std::tuple(useTest ? u"test"_s : common.split, common.sample, common.seed);

                const auto plan = attempt([&] {
                    if (needsServer(settings))
                        checkedBaseUrl(settings.model.baseUrl);
                    store::refuseForbiddenHost(db, remoteHostOf(settings));
                    return planRun(db, dataset->id, settings, templates, progress);
                });
                if (!plan)
                    throw plan.failure().reworded(u"%1, %2: %3"_s.arg(
                        source.name, (model.name + u' ' + configuration.name).trimmed(), plan.error()));
                addTrials(trials, {dataset->id, model.name, configuration.name, *plan});
            }
        }
    }
    if (trials.empty() && experiment.layers.isEmpty())
        throw Error(Error::BadInput, tr("Choose at least one model and one configuration, or a layer from elsewhere."));
    return trials;
}

Estimate estimateTrials(Database& db, const std::vector<Trial>& trials, Progress& progress)
{
    Estimate estimate;
    for (const Trial& trial : trials) {
        RunPlan rest = trial.plan;
        if (const auto same = findSameRun(db, trial.plan)) {
            rest.documents = store::documentsInState(db, *same, State::Untouched);
            rest.chunkCount =
                rest.chunkCount * std::ssize(rest.documents) / std::max<qint64>(1, std::ssize(trial.plan.documents));
            rest.passageCount = std::min(rest.passageCount, rest.chunkCount);
        }
        estimate.add(estimateRun(db, rest, progress));
    }
    return estimate;
}

ExperimentId createExperiment(Database& db, const Experiment& experiment, const std::vector<Trial>& trials)
{
    Transaction transaction(db);
    const ExperimentId id = store::insertExperiment(db, experiment.name, dumpJson(experiment.toJson()));
    for (const Trial& trial : trials) {
        LayerId layer = findSameRun(db, trial.plan).value_or(0);
        if (layer != 0 && store::layer(db, layer).mergeGap == trial.plan.settings.mergeGap) {
            updateRunSettings(db, layer, trial.plan.settings);
        } else {
            const QString name =
                trial.model.isEmpty() ? trial.configuration : trial.model + u" · "_s + trial.configuration;
            layer = createRun(db, trial.plan, store::freeLayerName(db, trial.dataset, name));
            setRunEnding(db, layer, RunEnding::Paused);
        }
        store::insertTrial(db, id, trial.model, trial.configuration, layer);
    }
    transaction.commit();
    return id;
}

QList<StoredExperiment> loadExperiments(Database& db)
{
    QList<StoredExperiment> all;
    for (const ExperimentId id : store::experimentIds(db))
        all << loadExperiment(db, id);
    return all;
}

StoredExperiment loadExperiment(Database& db, ExperimentId id)
{
    const auto definition = store::experimentDefinition(db, id);
    if (!definition)
        throw Error(Error::Conflict, tr("The experiment has been removed."));
    StoredExperiment stored{id, Experiment::fromJson(parseJson(*definition))};
    for (const store::TrialRow& row : store::trialRows(db, id))
        stored.trials.push_back({row.dataset, row.model, row.configuration, {}, row.layer});
    return stored;
}

QList<LayerId> unfinishedRuns(Database& db, const StoredExperiment& stored)
{
    QList<LayerId> layers;
    for (const Trial& trial : stored.trials) {
        const auto run = store::runRow(db, trial.layer);
        if (run && RunEnding(run->ending) != RunEnding::Finished && !layers.contains(trial.layer))
            layers << trial.layer;
    }
    return layers;
}

} // namespace spanbench
