#include "core/project/Analysing.h"

#include "core/analysis/Measuring.h"
#include "core/analysis/Search.h"
#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/store/DismissedDoubts.h"
#include "core/store/Documents.h"

namespace spanbench {

Scoreboard computeScoreboard(const Project& project, LayerId reference, LayerId prediction, Progress& progress,
                             const QString& split)
{
    return Scoreboard::compute(databaseOf(project), reference, prediction, progress, split);
}

Measures measureLayers(const Project& project, const Scoreboard& board, Progress& progress)
{
    return measureLayers(databaseOf(project), board, progress);
}

void requireSplit(const Project& project, LayerId layer, const QString& split)
{
    const Dataset dataset = project.dataset(project.layer(layer).dataset);
    if (!split.isEmpty() && !project.splitSizes(dataset.id).contains(split))
        throw Error(Error::BadInput, tr("No document of “%1” is in the split “%2”.").arg(dataset.name, split));
}

RunComparison compareRuns(const Project& project, const AnalysisRequest& request, Progress& progress)
{
    return compareRuns(databaseOf(project), request, progress);
}

void rescore(Scoreboard& board, const Project& project, DocumentIndex document, const Change* change)
{
    board.refresh(databaseOf(project), document, change);
}

LayerScore scoreLayers(const Project& project, LayerId reference, LayerId prediction, const QString& split,
                       std::optional<int> mergeGap, Progress& progress)
{
    Database& db = databaseOf(project);
    Layer scored = project.layer(prediction);
    scored.mergeGap = mergeGap.value_or(scored.mergeGap);
    requireSplit(project, prediction, split);
    const Scoreboard board = Scoreboard::compute(db, reference, scored, progress, split);
    return {board.score(), scored.mergeGap, measureLayers(db, board, progress)};
}

std::vector<DocumentIndex> listDocuments(const Project& project, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress)
{
    return listDocuments(databaseOf(project), dataset, board, filter, order, progress);
}

qint64 countHits(const Project& project, DatasetId dataset, const QList<LayerId>& layers, const DocumentFilter& filter,
                 const std::vector<DocumentIndex>& documents, Progress& progress)
{
    return countHits(databaseOf(project), dataset, layers, filter, documents, progress);
}

DatasetStatistics describeDataset(const Project& project, LayerId layer, Progress& progress)
{
    return describeDataset(databaseOf(project), layer, progress);
}

AnalysisResult analyse(const Project& project, AnalysisKind kind, const AnalysisRequest& request, Progress& progress)
{
    constexpr std::array byKind{analyseErrors, analyseConfusions, analyseStrings, analyseBreakdowns, analyseTwoRuns};
    AnalysisResult result = byKind.at(size_t(kind))(databaseOf(project), request, progress);
    for (ResultTable& table : result.tables)
        table.caveat = result.caveat;
    return result;
}

void writeReport(const Project& project, const AnalysisRequest& request, const QString& path, Progress& progress)
{
    writeReport(databaseOf(project), request, path, progress);
}

std::vector<PlaceInText> placesInText(const Project& project, DatasetId dataset, const std::vector<Place>& places,
                                      const Progress& progress)
{
    return placesInText(databaseOf(project), dataset, places, progress);
}

std::vector<Doubt> findDoubts(const Project& project, LayerId gold, Progress& progress)
{
    return findDoubts(databaseOf(project), gold, progress);
}

Changes fixDoubt(Project& project, LayerId gold, const Doubt& doubt)
{
    return commitEdit(project, planFix(databaseOf(project), gold, doubt));
}

Changes dismissDoubt(Project& project, LayerId gold, const Doubt& doubt)
{
    return write(project, "dismiss a doubt", [&](Database& db, Changes& changes) {
        dismissDoubt(db, gold, doubt);
        changes.doubts << gold;
    });
}

int countDismissedDoubts(const Project& project, LayerId gold)
{
    return store::dismissedDoubts(databaseOf(project), gold);
}

Changes recallDoubts(Project& project, LayerId gold)
{
    return write(project, "recall doubts", [&](Database& db, Changes& changes) {
        store::recallDoubts(db, gold);
        changes.doubts << gold;
    });
}

} // namespace spanbench
