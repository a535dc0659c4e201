#pragma once

#include "core/experiments/Experiment.h"
#include "core/runs/method/RunMethod.h"

namespace spanbench {

using ExperimentId = int;

/// One cell of an experiment's grid, or one of that cell's repeats.
struct Trial {
    DatasetId dataset = 0;
    QString model;
    QString configuration;
    RunPlan plan; // until it is stored
    LayerId layer = 0;
};

/// A dataset's runs all get one sample, from its split "test" if it has one and the settings name none.
std::vector<Trial> planTrials(Database& db, const Experiment& experiment, const Templates& templates,
                              Progress& progress);

/// Those of their plans, each under the name of its configuration.
QStringList warningsOf(const std::vector<Trial>& trials);

/// What is left to pay for: a finished run of the very same requests costs nothing.
Estimate estimateTrials(Database& db, const std::vector<Trial>& trials, Progress& progress);

struct StoredExperiment {
    ExperimentId id = 0;
    Experiment experiment;
    std::vector<Trial> trials;
};

/// Makes the runs that the project lacks. It replaces an experiment of the same name, whose runs stay.
ExperimentId createExperiment(Database& db, const Experiment& experiment, const std::vector<Trial>& trials);
QList<StoredExperiment> loadExperiments(Database& db);
StoredExperiment loadExperiment(Database& db, ExperimentId id);
QList<LayerId> unfinishedRuns(Database& db, const StoredExperiment& stored);

} // namespace spanbench
