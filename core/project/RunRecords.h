#pragma once

#include "core/analysis/StageReport.h"
#include "core/base/Progress.h"
#include "core/llm/StoredReply.h"
#include "core/model/Remarks.h"
#include "core/project/Project.h"
#include "core/runs/method/Run.h"

namespace spanbench {

// What a project knows of its runs.

/// Nothing if the layer is no run's.
std::optional<Run> loadRun(const Project& project, LayerId layer);
RunTotals runTotals(const Project& project, LayerId run);
/// Those that were cut off by the end of the program, in any dataset.
QList<Run> interruptedRuns(const Project& project);

struct ScoredRun {
    Run run;
    RunTotals totals;
    /// Against the dataset's gold.
    Score score;
    Intervals intervals;
    /// Some process is working on it.
    bool active = false;
    /// The exact F1 of the finished runs that sent the same requests, itself among them.
    std::vector<double> repeatedF1s;
};

/// The latest first.
QList<ScoredRun> scoreRuns(const Project& project, DatasetId dataset, Progress& progress);
std::vector<StageReport> reportStages(const Project& project, const Run& run, Progress& progress);

/// Of their exact F1 against gold; empty unless two have one.
std::optional<Spread> spreadOfRuns(const Project& project, const QList<LayerId>& runs, Progress& progress);
/// How many runs have had test documents with gold, those since removed included.
int countTestLooks(const Project& project, DatasetId dataset);

/// Oldest first, each with its whole prompt.
std::vector<StoredReply> repliesOfRun(const Project& project, const Run& run, const Document& document,
                                      const Ontology& ontology);

/// What was sent for one document, what came back, and what was made of it.
struct ReplyRecord {
    /// Oldest first, each with its whole prompt. None for a reply that was recorded elsewhere.
    std::vector<StoredReply> replies;
    Remarks remarks;
};

/// `annotation` is what the layer holds for some document.
bool hasReply(const Project& project, const Layer& layer, const Annotation& annotation);
ReplyRecord replyRecord(const Project& project, const Layer& layer, const Document& document);

} // namespace spanbench
