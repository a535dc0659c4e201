#include "app/Command.h"
#include "app/ConsoleRun.h"
#include "app/Output.h"
#include "app/RunArguments.h"
#include "core/base/Files.h"

#include "core/project/Exporting.h"
#include "core/project/Importing.h"
#include "core/project/Running.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/runs/method/RunMethod.h"

#include <QFileInfo>

namespace spanbench::cli {
namespace {

struct RunScope {
    DatasetId dataset = 0;
    /// Those of the file, since its dataset may hold more. None stands for all.
    std::vector<Range> documents;
};

ImportReport importForRun(Project& project, const QString& path, const RunArguments& options, const Console& console)
{
    const ImportRequest request = requestForRun(project, path);
    if (!request.accepts)
        return options.importOrUpdate(project, request, console);
    if (ImportReport report = options.tryImport(project, request); report.imported)
        return options.concludeImport(std::move(report), console);
    const ImportRequest apart = requestForRun(project, path, true);
    ImportReport report = options.import(project, apart, console);
    console.remark(tr("The project's dataset “%1” has other documents, so %2 is now its dataset “%3”.")
                       .arg(request.datasetName, path, apart.datasetName));
    return report;
}

RunScope scopeToRunOn(Project& project, const RunArguments& options, const Console& console)
{
    const QString source = fromUtf8(options.source);
    const auto address = LayerAddress::parse(source);
    if (!address || !isSameFile(address->project, project.path())) {
        ImportReport report = importForRun(project, source, options, console);
        return {report.dataset, std::move(report.documents)};
    }
    if (!options.ontology.empty() || !options.labelMap.empty())
        throw Error(
            Error::Usage,
            tr("--ontology and --map apply to what is imported, and %1 is in the project already.").arg(source));
    return {layerNamed(project, fromUtf8(options.dataset), address->layer).dataset};
}

/// The name of the dataset's layer that `source` means. A file or another project's layer is imported first.
QString layerToRead(Project& project, const Dataset& dataset, const QString& source, const RunArguments& options,
                    const Console& console)
{
    const auto address = LayerAddress::parse(source);
    if (address && isSameFile(address->project, project.path()))
        return address->layer;
    if (!address && !options.project.empty() && !QFileInfo::exists(source))
        return source;
    const ImportRequest request{
        .path = source, .datasetName = dataset.name, .layerName = nameOfSource(source), .role = Role::Model};
    return project.layer(onlyLayer(options.importOrUpdate(project, request, console), console)).name;
}

PlannedRun planFromArguments(Project& project, const RunScope& scope, const RunArguments& options,
                             const Console& console)
{
    const DatasetId dataset = scope.dataset;
    RunSettings settings = settingsOf(options, project.splitSizes(dataset).contains(u"test"_s));
    QStringList read;
    for (const QString& source : toStringList(options.with))
        read << layerToRead(project, project.dataset(dataset), source, options, console);
    setLayersRead(settings, read);
    const Templates templates = options.templates.empty() ? Templates() : Templates(fromUtf8(options.templates));
    Progress progress;
    if (options.examples.empty())
        return planRun(project, dataset, settings, templates, progress, scope.documents);
    const auto importExamples = [&](const QString& name) {
        return options.import(project, {fromUtf8(options.examples), name, u"examples"_s}, console).layer;
    };
    return planRunWithExamples(project, dataset, settings, templates, importExamples, progress, scope.documents).value;
}

ExitCode run(const RunArguments& options, const Console& console)
{
    settingsOf(options, false);
    std::vector<std::string> inputs{options.source, options.examples, options.ontology, options.project};
    inputs.insert(inputs.end(), options.with.begin(), options.with.end());
    checkOutput(options.output, inputs);
    Project project = Project::openOrCreate(fromUtf8(options.project));
    const RunScope scope = scopeToRunOn(project, options, console);
    const QString output = fromUtf8(options.output);
    project.refuseOwnFile(output);

    const auto [plan, estimate] = planFromArguments(project, scope, options, console);
    for (const QString& warning : plan.warnings)
        console.remark(warning);
    const RunMethod& method = methodOf(plan.settings);
    if (method.asksModel())
        console.remark(estimate.text());

    std::vector<RunRequest> requests;
    QStringList paths;
    for (const RunPlan& each : method.plansForSeeds(plan, options.seeds)) {
        const QString seed =
            requests.empty() ? QString() : u".seed-%1"_s.arg(TaggerSettings::of(each.settings).trainingSeed);
        const QString name = options.layer.empty() ? QString() : fromUtf8(options.layer) + seed;
        const std::optional<Run> earlier = runToResume(project, each, name);
        if (earlier)
            console.remark(tr("Resuming “%1”.").arg(earlier->layer.name));
        requests.push_back({each, name, earlier ? earlier->layer.id : 0});
        paths << (output.endsWith(u".jsonl") ? output.chopped(6) + seed + ".jsonl"_L1 : output + seed);
    }

    ExitCode code = Done;
    Progress progress;
    RunQueue queue(prepareRuns(project, requests).value);
    while (const LayerId layer = queue.next()) {
        const Run ended = executeInConsole(
            project, layer, options.retryFailed ? RunOptions::AlsoFailed : RunOptions::Unanswered, console);
        const QString cause = ended.message.isEmpty() ? tr("The run was interrupted.") : ended.message;
        const QString path = paths.takeFirst();
        exportLayer(project, {.layer = layer, .path = path, .untouchedError = cause}, progress);
        // Should a later one fail, the user knows which files are new.
        if (requests.size() > 1)
            console.remark(tr("Wrote %1").arg(path));
        code = reportStates(project, layer, console) ? code : Failed;
        if (ended.ending != RunEnding::Finished)
            throw unfinishedRunError(ended, cause);
    }
    return code;
}

} // namespace

Action defineRun(CLI::App& command)
{
    const auto options = std::make_shared<RunArguments>();
    declareOptions(command, *options);
    options->declareUpdate(command);
    return [options](const Console& console) { return run(*options, console); };
}

} // namespace spanbench::cli
