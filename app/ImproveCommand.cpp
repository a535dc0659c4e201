#include "app/ConsoleRun.h"
#include "app/RunSetup.h"
#include "core/llm/Provider.h"
#include "core/project/Prompting.h"
#include "core/runs/PromptFile.h"
#include "core/runs/RunMethods.h"

#include <CLI/CLI.hpp>
#include <QElapsedTimer>

namespace spanbench::cli {

namespace {

struct ImproveArguments : RunArguments {
    std::string teacher;
    std::string teacherProvider;
    std::string teacherUrl;
    int tries = 5;
};

ModelSettings teacherOf(const ImproveArguments& options, const ModelSettings& student)
{
    // What was set for one server, such as its extra JSON, may mean nothing to another.
    const bool elsewhere = !options.teacherUrl.empty() || !options.teacherProvider.empty();
    ModelSettings teacher = elsewhere ? ModelSettings{.provider = student.provider,
                                                      .model = student.model,
                                                      .timeoutSeconds = student.timeoutSeconds}
                                      : student;
    if (!options.teacher.empty())
        teacher.model = fromUtf8(options.teacher);
    if (!options.teacherProvider.empty())
        teacher.provider = fromUtf8(options.teacherProvider);
    if (!elsewhere || teacher.isLocalFile())
        return teacher;
    const auto url = attempt([&] {
        const Provider& provider = providerNamed(teacher.provider);
        teacher.baseUrl = options.teacherUrl.empty() && teacher.provider != u"openai" ? provider.addresses().first()
                                                                                      : fromUtf8(options.teacherUrl);
        checkedBaseUrl(teacher.baseUrl);
    });
    if (!url)
        throw Error(Error::Usage, "--teacher-provider, --teacher-base-url: "_L1 + url.error());
    return teacher;
}

/// The project's, if it began as this one would, with this call's servers and budget.
Improvement resumedOr(const Project& project, DatasetId dataset, const Improvement& fresh, const Console& console)
{
    std::optional<Improvement> earlier = loadImprovement(project, dataset);
    if (!earlier || earlier->origin != fresh.origin)
        return fresh;
    console.remark(tr("Resuming. %1").arg(earlier->summary()));
    const PromptParts best = earlier->settings.prompt;
    earlier->settings = fresh.settings;
    earlier->settings.prompt = best;
    earlier->teacher = fresh.teacher;
    earlier->tries = fresh.tries;
    return *earlier;
}

ExitCode improve(const ImproveArguments& options, const Console& console)
{
    checkRunArguments(options, {u"json"_s, u"jsonl"_s, u"txt"_s});
    Project project = Project::openOrCreate(fromUtf8(options.project));
    const RunScope scope = scopeToRunOn(project, options, console);
    const QString output = fromUtf8(options.output);
    project.refuseOwnFile(output);
    RunSettings settings = settingsInProject(project, scope, options, console);
    if (!methodOf(settings).asksModel())
        throw Error(Error::Usage, tr("A baseline has no prompt to improve."));
    if (!options.split)
        settings.split = devSplitAmong(project.splitSizes(scope.dataset).keys());
    settings.mayHoldOutExamples = true;
    const RunPlan plan = planInProject(project, scope, settings, options, console).plan;
    for (const QString& warning : plan.warnings)
        console.remark(warning);
    Improvement improvement =
        resumedOr(project, scope.dataset,
                  Improvement::startingFrom(plan.settings, teacherOf(options, settings.model), options.tries), console);

    QElapsedTimer sinceReport;
    sinceReport.start();
    size_t told = improvement.done.size();
    const ImproverHost host{
        .plan = [&](const RunSettings& each) { return planInProject(project, scope, each, options, console).plan; },
        .key = prepareToAsk(project, settings, console).key,
        .teacherKey = prepareToAsk(project, {.model = improvement.teacher}, console).key,
        .say =
            [&](const QString& activity) {
                if (!sinceReport.hasExpired(2000))
                    return;
                sinceReport.restart();
                console.remark(activity);
            },
        .stepped =
            [&](const Improvement& now) {
                // The file always holds the best so far, whatever ends the command.
                writePromptFile(output, now.settings);
                for (; told < now.done.size(); ++told)
                    console.remark(tr("Try %1. %2").arg(QString::number(told + 1), now.done[told].describe()));
            }};
    Interruptible control;
    const RunOutcome outcome = improvePrompt(project, scope.dataset, improvement, host, control.progress()).value;
    console.remark(improvement.summary());
    console.remark(tr("Wrote %1").arg(output));
    for (const QString& rule : std::as_const(improvement.settings.prompt.rules))
        console.result(rule);
    if (outcome.ending != RunEnding::Finished)
        throw unfinishedRunError({.ending = outcome.ending},
                                 outcome.message.isEmpty() ? tr("The run was interrupted.") : outcome.message);
    if (!outcome.message.isEmpty())
        console.remark(outcome.message);
    return Done;
}

} // namespace

Action defineImprove(CLI::App& command)
{
    const auto options = std::make_shared<ImproveArguments>();
    declareOptions(command, *options, "Where to write the best prompt, as JSON");
    options->declareUpdate(command);
    command.add_option("--teacher", options->teacher, "The model that proposes rules; by default --model");
    command.add_option("--teacher-provider", options->teacherProvider, "By default --provider");
    command.add_option("--teacher-base-url", options->teacherUrl, "By default --base-url");
    command.add_option("--tries", options->tries, "Each is one proposal and its check")
        ->check(CLI::Range(1, Improvement::mostTries))
        ->capture_default_str();
    return [options](const Console& console) { return improve(*options, console); };
}

} // namespace spanbench::cli
