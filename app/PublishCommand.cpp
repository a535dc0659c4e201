
#include "app/Command.h"
#include "app/ProjectOptions.h"
#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/model/Layer.h"
#include "core/project/Project.h"
#include "core/project/Rounds.h"
#include "core/review/Publish.h"

namespace spanbench::cli {

Action definePublish(CLI::App& command)
{
    struct Options : ProjectOptions {
        std::string layer;
        bool finishOpen = false;
        bool includeSingle = false;
        bool overwrite = false;
    };
    const auto options = std::make_shared<Options>();
    options->declareWithRound(command);
    command.add_option("--layer", options->layer,
                       "The gold layer, which may be new; by default the one that was last published into");
    command.add_flag("--overwrite", options->overwrite, "Where gold was given something else, take the round's spans");
    command.add_flag("--finish-open", options->finishOpen,
                     "Count documents with open disputes as finished, not as drafts");
    command.add_flag("--include-single", options->includeSingle, "Take documents that only one finished, as they are");

    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const Round round = options->roundIn(project);
        Progress progress;
        const Readiness ready = readiness(project, round.id, progress);
        if (ready.documents + (options->includeSingle ? ready.single : 0) == 0)
            throw Error(Error::Refused,
                        tr("No document has been finished by two annotators yet, so nothing was published."));

        const QString name = options->layer.empty() ? usualGoldName(project, round) : fromUtf8(options->layer);
        PublishRequest request{round.id, name, options->finishOpen, options->includeSingle};
        const PublishPlan plan = planPublishing(project, request, progress);
        for (const GoldConflict& conflict : plan.conflicts) {
            console.remark(tr("Conflict in %1. %2").arg(conflict.title, conflict.sides));
            if (options->overwrite)
                request.overwritten << conflict.key;
        }
        const LayerId gold = publishGold(project, request, progress).value;
        const StateCounts states = project.countStates(gold);
        console.result(tr("Published “%1”: %2 finished, %3 as drafts.")
                           .arg(name, countedDocuments(states[State::Finished]), grouped(states[State::Draft])));
        console.remark(plan.text());
        if (!plan.conflicts.empty() && !options->overwrite)
            console.remark(tr("In the conflicts, gold stays as it was. To choose, publish in the window."));
        if (ready.settledDisputes > 0)
            console.remark(ready.settledText());
        if (ready.openDisputes > 0)
            console.remark(tr("Disputes still open, whose spans are left out: %1.").arg(grouped(ready.openDisputes)));
        if (ready.openValues > 0)
            console.remark(
                tr("Notes and attributes that differ, and are left out: %1.").arg(grouped(ready.openValues)));
        if (ready.flagged > 0)
            console.remark(tr("Rulings whose passage an annotator has changed since: %1. They stand as ruled.")
                               .arg(grouped(ready.flagged)));
        return Done;
    };
}

} // namespace spanbench::cli
