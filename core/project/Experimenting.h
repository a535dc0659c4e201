#pragma once

#include "core/experiments/Trials.h"
#include "core/project/Project.h"
#include "core/report/ResultTable.h"

namespace spanbench {

// Grids of runs. Their runs are started like any others.

struct ExperimentPlan {
    std::vector<Trial> trials;
    /// What is left to pay for.
    Estimate estimate;
};

ExperimentPlan planExperiment(const Project& project, const Experiment& experiment, Progress& progress);
/// Makes the runs that the project lacks. It replaces an experiment of the same name, whose runs stay.
Written<ExperimentId> createExperiment(Project& project, const Experiment& experiment,
                                       const std::vector<Trial>& trials);
/// Its runs stay.
Changes removeExperiment(Project& project, ExperimentId id);

QList<StoredExperiment> loadExperiments(const Project& project);
StoredExperiment loadExperiment(const Project& project, ExperimentId id);
QList<LayerId> unfinishedRuns(const Project& project, const StoredExperiment& stored);
AnalysisResult experimentResults(const Project& project, ExperimentId id, Progress& progress);
void writeExperimentReport(const Project& project, ExperimentId id, const QString& path, Progress& progress);

} // namespace spanbench
