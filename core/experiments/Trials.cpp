#include "core/experiments/Trials.h"

#include "core/runs/Tagger.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Privacy.h"

namespace spanbench {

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
                RunSettings settings = experiment.settingsOf(model, configuration);
                const RunSettings common = RunSettings::fromJson(experiment.settings);
                std::tie(settings.split, settings.sample, settings.seed) =
                    std::tuple(useTest ? u"test"_s : common.split, common.sample, common.seed);
                if (settings.configuration == Configuration::Spacy && !configuration.settings.contains("command"))
                    settings.tagger.command = defaultSpacyArguments();
                const auto plan = attempt([&] {
                    if (!settings.isTagger() && !settings.model.isLocalFile())
                        checkedBaseUrl(settings.model.baseUrl);
                    store::refuseForbiddenHost(db, settings.remoteHost());
                    return planRun(db, dataset->id, settings, templates, progress);
                });
                if (!plan)
                    throw Error(Error::BadInput,
                                u"%1, %2: %3"_s.arg(source.name, (model.name + u' ' + configuration.name).trimmed(),
                                                    plan.error()));
                trials.push_back({dataset->id, model.name, configuration.name, *plan});
            }
        }
    }
    if (trials.empty() && experiment.layers.isEmpty())
        throw Error(Error::Conflict, tr("Choose at least one model and one configuration, or a layer from elsewhere."));
    return trials;
}

Estimate estimateTrials(Database& db, const std::vector<Trial>& trials, Progress& progress)
{
    Estimate estimate;
    for (const Trial& trial : trials) {
        RunPlan rest = trial.plan;
        if (const auto same = store::findSameRun(db, trial.plan)) {
            rest.documents = store::documentsInState(db, *same, State::Untouched);
            rest.chunkCount =
                rest.chunkCount * std::ssize(rest.documents) / std::max<qint64>(1, std::ssize(trial.plan.documents));
            rest.passageCount = std::min(rest.passageCount, rest.chunkCount);
        }
        estimate.add(estimateRun(db, rest, progress));
    }
    return estimate;
}

ExperimentId store::createExperiment(Database& db, const Experiment& experiment, const std::vector<Trial>& trials)
{
    Transaction transaction(db);
    db.run("DELETE FROM experiments WHERE name = ?", experiment.name);
    db.run("INSERT INTO experiments (name, definition) VALUES (?, ?)", experiment.name, dumpJson(experiment.toJson()));
    const auto id = ExperimentId(db.lastInsertId());
    for (const Trial& trial : trials) {
        LayerId layer = findSameRun(db, trial.plan).value_or(0);
        if (layer != 0 && store::layer(db, layer).mergeGap == trial.plan.settings.mergeGap) {
            updateRunSettings(db, layer, trial.plan.settings);
        } else {
            const QString name =
                trial.model.isEmpty() ? trial.configuration : trial.model + u" · "_s + trial.configuration;
            layer = createRun(db, trial.plan, freeLayerName(db, trial.dataset, name));
            setRunEnding(db, layer, RunEnding::Paused);
        }
        db.run("INSERT INTO trials (experiment, model, configuration, layer) VALUES (?, ?, ?, ?)", id, trial.model,
               trial.configuration, layer);
    }
    transaction.commit();
    return id;
}

QList<StoredExperiment> store::experiments(Database& db)
{
    QList<StoredExperiment> all;
    for (Query rows = db.query("SELECT id FROM experiments ORDER BY id"); rows.next();)
        all << experiment(db, rows.integer(0));
    return all;
}

StoredExperiment store::experiment(Database& db, ExperimentId id)
{
    Query row = db.query("SELECT definition FROM experiments WHERE id = ?", id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The experiment has been removed."));
    StoredExperiment stored{id, Experiment::fromJson(parseJson(row.bytes(0)))};
    for (Query rows = db.query("SELECT dataset, model, configuration, layer FROM trials JOIN layers ON layers.id = "
                               "layer WHERE experiment = ? ORDER BY trials.rowid",
                               id);
         rows.next();)
        stored.trials.push_back({rows.integer(0), rows.text(1), rows.text(2), {}, rows.integer(3)});
    return stored;
}

QList<LayerId> store::unfinishedRuns(Database& db, const StoredExperiment& stored)
{
    QList<LayerId> layers;
    for (const Trial& trial : stored.trials) {
        if (!layers.contains(trial.layer) &&
            db.scalar("SELECT ending != ? FROM runs WHERE layer = ?", RunEnding::Finished, trial.layer) != 0)
            layers << trial.layer;
    }
    return layers;
}

void store::removeExperiment(Database& db, ExperimentId id)
{
    db.run("DELETE FROM experiments WHERE id = ?", id);
}

} // namespace spanbench
