#pragma once

#include "core/analysis/Analysis.h"
#include "core/analysis/DatasetStatistics.h"
#include "core/analysis/DocumentFilter.h"
#include "core/analysis/Doubts.h"
#include "core/analysis/PlacesInText.h"
#include "core/analysis/Scoreboard.h"
#include "core/project/Project.h"
#include "core/scoring/Measures.h"

namespace spanbench {

// Scores and analyses of a project's layers. core/analysis says what each one is.

Scoreboard computeScoreboard(const Project& project, LayerId reference, LayerId prediction, Progress& progress,
                             const QString& split = {});
Measures measureLayers(const Project& project, const Scoreboard& board, Progress& progress);
/// Scores one document again. Giving the one change that it has had spares a long document most of the work.
void rescore(Scoreboard& board, const Project& project, DocumentIndex document, const Change* change = nullptr);

/// A layer's score, with the settings under which its spans counted.
struct LayerScore {
    Score score;
    int mergeGap = 0;
    Measures measures;
};

/// Throws if the layer's dataset has no document in that split. The empty name always passes.
void requireSplit(const Project& project, LayerId layer, const QString& split);

/// Over one split, unless that is empty. A merge gap, if given, stands in for the prediction's own.
LayerScore scoreLayers(const Project& project, LayerId reference, LayerId prediction, const QString& split,
                       std::optional<int> mergeGap, Progress& progress);

std::vector<DocumentIndex> listDocuments(const Project& project, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress);
/// How many places DocumentFilter::hitsIn() gives in `documents`, which need no order. A layer of 0 is none.
qint64 countHits(const Project& project, DatasetId dataset, const QList<LayerId>& layers, const DocumentFilter& filter,
                 const std::vector<DocumentIndex>& documents, Progress& progress);
DatasetStatistics describeDataset(const Project& project, LayerId layer, Progress& progress);

enum class AnalysisKind { Errors, Confusions, Strings, Breakdowns, TwoRuns };

AnalysisResult analyse(const Project& project, AnalysisKind kind, const AnalysisRequest& request, Progress& progress);
RunComparison compareRuns(const Project& project, const AnalysisRequest& request, Progress& progress);
/// Every kind, as one HTML page.
void writeReport(const Project& project, const AnalysisRequest& request, const QString& path, Progress& progress);
std::vector<PlaceInText> placesInText(const Project& project, DatasetId dataset, const std::vector<Place>& places,
                                      const Progress& progress);

std::vector<Doubt> findDoubts(const Project& project, LayerId gold, Progress& progress);
/// One step of undo. Throws if gold has changed there since, or forbids the change.
Changes fixDoubt(Project& project, LayerId gold, const Doubt& doubt);
Changes dismissDoubt(Project& project, LayerId gold, const Doubt& doubt);
int countDismissedDoubts(const Project& project, LayerId gold);
Changes recallDoubts(Project& project, LayerId gold);

} // namespace spanbench
