#include "core/project/RunRecords.h"

#include "core/analysis/Scoreboard.h"
#include "core/project/StoreAccess.h"
#include "core/runs/RunMethods.h"
#include "core/runs/Runner.h"
#include "core/store/Prompts.h"

namespace spanbench {

namespace {

LayerId runOf(const Layer& layer)
{
    return layer.parent != 0 ? layer.parent : layer.id;
}

} // namespace

std::optional<Run> loadRun(const Project& project, LayerId layer)
{
    return loadRun(databaseOf(project), layer);
}

RunTotals runTotals(const Project& project, LayerId run)
{
    return runTotals(databaseOf(project), run);
}

QList<Run> interruptedRuns(const Project& project)
{
    QList<Run> runs;
    for (const Dataset& dataset : project.datasets())
        runs << loadRuns(databaseOf(project), dataset.id);
    runs.removeIf(
        [&](const Run& run) { return run.ending != RunEnding::Open || isRunActive(project.path(), run.layer.id); });
    return runs;
}

QList<ScoredRun> scoreRuns(const Project& project, DatasetId dataset, Progress& progress)
{
    Database& db = databaseOf(project);
    const auto gold = project.goldLayer(dataset);
    QList<ScoredRun> scored;
    for (const Run& run : loadRuns(db, dataset)) {
        progress.throwIfCancelled();
        const Score score = gold ? Scoreboard::compute(db, gold->id, run.layer.id, progress).score() : Score();
        scored.prepend({run, runTotals(db, run.layer.id), score, f1Intervals(score.tallies),
                        isRunActive(project.path(), run.layer.id)});
    }
    for (ScoredRun& each : scored) {
        for (const ScoredRun& other : std::as_const(scored)) {
            const auto f1 = other.score.total.exact().f1();
            if (f1 && other.run.ending == RunEnding::Finished &&
                other.run.plan.settings.split == each.run.plan.settings.split &&
                other.run.plan.systemPrompt == each.run.plan.systemPrompt && areRepeats(each.run.plan, other.run.plan))
                each.repeatedF1s.push_back(*f1);
        }
    }
    return scored;
}

std::vector<StageReport> reportStages(const Project& project, const Run& run, Progress& progress)
{
    return reportStages(databaseOf(project), run, progress);
}

bool hasReply(const Project& project, const Layer& layer, const Annotation& annotation)
{
    const auto run = loadRun(project, runOf(layer));
    return run ? annotation.state != State::Untouched && methodOf(run->plan.settings).asksModel()
               : Remarks::of(annotation).reply.has_value();
}

std::vector<StoredReply> repliesOfRun(const Project& project, const Run& run, const Document& document,
                                      const Ontology& ontology)
{
    std::vector<StoredReply> replies = loadReplies(databaseOf(project), run.layer.id, document.index);
    for (StoredReply& stored : replies)
        stored.call.prompt = methodOf(run.plan.settings).promptOfCall(run.plan, stored.call, document.text, ontology);
    return replies;
}

std::optional<Spread> spreadOfRuns(const Project& project, const QList<LayerId>& runs, Progress& progress)
{
    const auto gold = project.goldLayer(project.layer(runs.first()).dataset);
    std::vector<double> f1s;
    for (const LayerId run : runs) {
        const Score score = gold ? Scoreboard::compute(databaseOf(project), gold->id, run, progress).score() : Score();
        if (const auto f1 = score.total.exact().f1())
            f1s.push_back(*f1);
    }
    return f1s.size() > 1 ? std::optional(Spread::of(f1s)) : std::nullopt;
}

int countTestLooks(const Project& project, DatasetId dataset)
{
    return int(store::testLooks(databaseOf(project), dataset).size());
}

ReplyRecord replyRecord(const Project& project, const Layer& layer, const Document& document)
{
    ReplyRecord record{.remarks = Remarks::of(project.annotation(layer.id, document.index))};
    if (const auto run = loadRun(project, runOf(layer)))
        record.replies = repliesOfRun(project, *run, document, project.dataset(layer.dataset).ontology);
    return record;
}

} // namespace spanbench
