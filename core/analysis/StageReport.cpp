#include "core/analysis/StageReport.h"

#include "core/analysis/Scoreboard.h"
#include "core/runs/agents/Entity.h"
#include "core/store/Catalog.h"

namespace spanbench {

std::vector<StageReport> reportStages(Database& db, const Run& run, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const auto gold = store::goldLayer(db, run.layer.dataset);
    const QList<Layer> layers = store::stageLayers(db, run.layer.id) << run.layer;
    const std::array titles{tr("Extract"), tr("Consolidate"), tr("Verify"), tr("Correct")};
    std::vector<StageReport> reports{{tr("Chunk"), 0, run.plan.chunkCount}};
    for (int stage = 0; stage < layers.size(); ++stage) {
        StageReport& report = reports.emplace_back(StageReport{titles.at(stage), layers[stage].id});
        Query calls =
            db.query("SELECT count(*), sum(input_tokens + output_tokens) FROM replies WHERE layer = ? AND stage = ?",
                     run.layer.id, stageName(Stage(stage)));
        calls.next();
        report.calls = calls.int64(0);
        report.tokens = calls.int64(1);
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
