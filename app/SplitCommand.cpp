
#include "app/Command.h"
#include "app/Output.h"
#include "app/ProjectOptions.h"
#include "core/analysis/Splits.h"
#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/model/Dataset.h"
#include "core/project/DatasetEditing.h"
#include "core/project/Project.h"

namespace spanbench::cli {

Action defineSplit(CLI::App& command)
{
    struct Options : ProjectOptions {
        SplitRequest request;
        std::string from;
        std::string together;
        std::vector<std::string> pinned;
        bool restore = false;
    };
    const auto options = std::make_shared<Options>();
    options->declare(command);
    CLI::Option* restore =
        command.add_flag("--restore", options->restore, "Give each document the split that it was imported with");
    command.add_option("--shares", options->request.shares, "Per cent for train, dev and test; by default 80,10,10")
        ->delimiter(',')
        ->check(CLI::Range(0, 100))
        ->excludes(restore);
    command.add_option("--seed", options->request.seed)->capture_default_str()->excludes(restore);
    command.add_option("--split", options->from, "Divide only the documents of this split")->excludes(restore);
    command
        .add_option("--together", options->together,
                    "Keep a group, or documents that share an entity's text, in one split")
        ->check(CLI::IsMember({"groups", "entities"}))
        ->excludes(restore);

    command.add_option("--pin", options->pinned, "A file, group or document that goes to test; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->excludes(restore);
    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const Dataset dataset = options->datasetIn(project);
        Progress progress;
        if (options->restore) {
            std::ignore = restoreSplits(project, dataset.id, progress);
        } else {
            SplitRequest request = options->request;
            request.dataset = dataset.id;
            request.pinned = toStringList(options->pinned);
            request.from = fromUtf8(options->from);
            request.together = options->together.empty()       ? SplitRequest::Nothing
                               : options->together == "groups" ? SplitRequest::Groups
                                                               : SplitRequest::SharedEntities;
            const SplitPlan plan = planSplits(project, request, progress);
            if (plan.largestCluster == 0)
                throw Error(Error::BadInput,
                            tr("No document of “%1” is in the split “%2”.").arg(dataset.name, request.from));
            std::ignore = applySplits(project, dataset.id, plan, progress);
        }
        const QMap<QString, int> sizes = project.splitSizes(dataset.id);
        for (auto size = sizes.begin(); size != sizes.end(); ++size)
            console.result(
                tableRow({QString::number(*size)}, size.key().isEmpty() ? tr("no split") : excerpt(size.key())));
        return Done;
    };
}

} // namespace spanbench::cli
