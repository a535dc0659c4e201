#pragma once

#include "core/experiments/Trials.h"
#include "core/report/ResultTable.h"

namespace spanbench {

class Database;
class Progress;

/// The table of exact F1 with its macro averages, the mean of each configuration, F1 against cost, and each run.
AnalysisResult experimentResults(Database& db, ExperimentId id, Progress& progress);

void writeExperimentReport(Database& db, ExperimentId id, const QString& path, Progress& progress);

} // namespace spanbench
