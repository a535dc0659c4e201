#include "core/analysis/StageReport.h"

#include "core/analysis/Scoreboard.h"
#include "core/runs/RunMethods.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Replies.h"
#include "core/store/Runs.h"

namespace spanbench {

std::vector<StageReport> reportStages(Database& db, const Run& run, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const auto gold = store::goldLayer(db, run.layer.dataset);
    const QList<Layer> layers = store::stageLayers(db, run.layer.id) << run.layer;
    const QList<RunStage> stages = methodOf(run.plan.settings).stages();
    std::vector<StageReport> reports{{tr("Chunk"), 0, run.plan.chunkCount}};
    for (int stage = 0; stage < std::min(layers.size(), stages.size()); ++stage) {
        StageReport& report = reports.emplace_back(StageReport{stages[stage].title, layers[stage].id});
        const store::StageUsage usage = store::stageUsage(db, run.layer.id, stages[stage].name);
        report.calls = usage.calls;
        report.tokens = usage.tokens;
        store::LayerCursor cursor(db, report.layer);
        for (const DocumentIndex index : store::listedDocuments(db, report.layer))
            report.items += std::ssize(cursor.take(index)->spans);
        const Score score = gold ? Scoreboard::compute(db, gold->id, report.layer, progress).score() : Score();
        report.f1 = score.total.exact().f1();
        report.interval = f1Interval({score.tallies});
    }
    return reports;
}

} // namespace spanbench
