#include "core/project/Experimenting.h"

#include "core/experiments/Results.h"
#include "core/project/StoreAccess.h"
#include "core/store/Experiments.h"

namespace spanbench {

ExperimentPlan planExperiment(const Project& project, const Experiment& experiment, Progress& progress)
{
    std::vector<Trial> trials = planTrials(databaseOf(project), experiment, Templates(), progress);
    const Estimate estimate = estimateTrials(databaseOf(project), trials, progress);
    return {std::move(trials), estimate};
}

Written<ExperimentId> createExperiment(Project& project, const Experiment& experiment, const std::vector<Trial>& trials)
{
    return write(project, "create an experiment", [&](Database& db, Changes& changes) {
        const ExperimentId id = createExperiment(db, experiment, trials);
        changes.experiments = true;
        for (const Trial& trial : loadExperiment(db, id).trials)
            changes.layers << trial.layer;
        changes.runs = changes.layers;
        return id;
    });
}

Changes removeExperiment(Project& project, ExperimentId id)
{
    return write(project, "remove an experiment", [&](Database& db, Changes& changes) {
        store::removeExperiment(db, id);
        changes.experiments = true;
    });
}

QList<StoredExperiment> loadExperiments(const Project& project)
{
    return loadExperiments(databaseOf(project));
}

QList<LayerId> unfinishedRuns(const Project& project, const StoredExperiment& stored)
{
    return unfinishedRuns(databaseOf(project), stored);
}

StoredExperiment loadExperiment(const Project& project, ExperimentId id)
{
    return loadExperiment(databaseOf(project), id);
}

AnalysisResult experimentResults(const Project& project, ExperimentId id, Progress& progress)
{
    return experimentResults(databaseOf(project), id, progress);
}

void writeExperimentReport(const Project& project, ExperimentId id, const QString& path, Progress& progress)
{
    writeExperimentReport(databaseOf(project), id, path, progress);
}

} // namespace spanbench
