#include "app/Command.h"
#include "app/ConsoleRun.h"
#include "app/Output.h"
#include "app/RunSetup.h"
#include "core/base/Files.h"

#include "core/project/Exporting.h"
#include "core/project/Importing.h"
#include "core/project/RunRecords.h"
#include "core/project/Running.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/runs/method/RunMethod.h"

#include <QFileInfo>

namespace spanbench::cli {
namespace {

ExitCode run(const RunArguments& options, const Console& console)
{
    checkRunArguments(options, {u"jsonl"_s, u"json"_s});
    Project project = Project::openOrCreate(fromUtf8(options.project));
    const RunScope scope = scopeToRunOn(project, options, console);
    const QString output = fromUtf8(options.output);
    project.refuseOwnFile(output);

    auto [plan, estimate] =
        planInProject(project, scope, settingsInProject(project, scope, options, console), options, console);
    for (const QString& warning : plan.warnings)
        console.remark(warning);
    const RunMethod& method = methodOf(plan.settings);
    if (!method.asksModel() && (options.withReplies || plan.settings.repeats > 1))
        throw Error(Error::Usage, tr("--with-replies and --repeats are for language models."));
    if (method.asksModel())
        console.remark(estimate.times(plan.settings.repeats).text());

    std::vector<RunRequest> requests;
    QStringList paths;
    for (const RunPlan& each : repeatedPlans(plan, options.seeds)) {
        const QString seed = requests.empty()     ? QString()
                             : method.asksModel() ? u".repeat-%1"_s.arg(requests.size() + 1)
                                                  : u".seed-%1"_s.arg(TaggerSettings::of(each.settings).trainingSeed);
        const QString name = options.layer.empty() ? QString() : fromUtf8(options.layer) + seed;
        const std::optional<Run> earlier = runToResume(project, each, name);
        if (earlier)
            console.remark(tr("Resuming “%1”.").arg(earlier->layer.name));
        requests.push_back({each, name, earlier ? earlier->layer.id : 0});
        paths << (output.endsWith(u".jsonl") ? output.chopped(6) + seed + ".jsonl"_L1 : output + seed);
    }

    ExitCode code = Done;
    Progress progress;
    const int earlierLooks = countTestLooks(project, scope.dataset);
    const QList<LayerId> runs = prepareRuns(project, requests).value;
    if (const int looks = countTestLooks(project, scope.dataset); looks > earlierLooks && !options.project.empty())
        console.remark(tr("Looks at the test split, with this one: %1.").arg(looks));
    RunQueue queue(runs);
    while (const LayerId layer = queue.next()) {
        const Run ended = executeInConsole(
            project, layer, options.retryFailed ? RunOptions::AlsoFailed : RunOptions::Unanswered, console);
        const QString cause = ended.message.isEmpty() ? tr("The run was interrupted.") : ended.message;
        const QString path = paths.takeFirst();
        exportLayer(project,
                    {.layer = layer, .path = path, .untouchedError = cause, .withReplies = options.withReplies},
                    progress);
        // Should a later one fail, the user knows which files are new.
        if (requests.size() > 1)
            console.remark(tr("Wrote %1").arg(path));
        code = reportStates(project, layer, console) ? code : Failed;
        if (ended.ending != RunEnding::Finished)
            throw unfinishedRunError(ended, cause);
    }
    if (const auto spread = runs.size() > 1 ? spreadOfRuns(project, runs, progress) : std::nullopt)
        console.remark(tr("Exact F1 over %1, as mean and deviation: %2")
                           .arg(tr("%Ln run(s)", nullptr, runs.size()), spread->text()));
    return code;
}

} // namespace

Action defineRun(CLI::App& command)
{
    const auto options = std::make_shared<RunArguments>();
    declareOptions(command, *options, "Where to write unified JSONL");
    command
        .add_option("--repeats", options->settings.repeats, "Make this many runs, and give their mean and deviation")
        ->check(CLI::Range(1, RunSettings::mostSamples));
    command.add_flag("--with-replies", options->withReplies, "Write the prompts, replies, reasoning and tokens too");
    options->declareUpdate(command);
    return [options](const Console& console) { return run(*options, console); };
}

} // namespace spanbench::cli
