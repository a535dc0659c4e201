#pragma once

#include "core/runs/Runner.h"

namespace spanbench {

/// The program and its arguments. A built-in script is named as it lies in `scriptFolder`.
QStringList taggerCommand(const RunSettings& settings, const QString& scriptFolder = {});

/// Gold documents to learn from: the splits "train" and "dev" or "validation", or with no such split any others. None
/// shares its text with a document of the run.
struct TrainingSet {
    LayerId gold = 0;
    std::vector<DocumentIndex> training;
    std::vector<DocumentIndex> validation;
};
TrainingSet trainingSetFor(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& tagged,
                           Progress& progress);

/// Has a program tag the open documents, by the protocol in docs/baselines.md. Throws with its last words if it fails.
RunEnding runTagger(Database& db, const Run& run, const std::vector<DocumentIndex>& open, const RunOptions& options,
                    Progress& control);

QString defaultSpacyArguments();
inline constexpr std::array defaultBertSeeds{20261, 12345, 54321};
/// A plan for each seed where the plan fine-tunes BERT; else just the plan.
std::vector<RunPlan> plansForSeeds(const RunPlan& plan, const std::vector<int>& seeds);

} // namespace spanbench
