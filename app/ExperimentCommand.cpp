#include "app/Command.h"
#include "app/ConsoleRun.h"
#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/base/Suffixes.h"
#include "core/experiments/Results.h"
#include "core/model/ProjectSuffix.h"
#include "core/project/Experimenting.h"
#include "core/project/Running.h"
#include "core/report/TableText.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace spanbench::cli {

namespace {

struct ExperimentOptions {
    std::string file;
    std::string project;
    std::string output;
    std::string table = "results";
    bool estimateOnly = false;
    InputOptions input;
};

/// Without --update a changed file changes nothing, since other documents would mean other runs to pay for.
void takeInSource(Project& project, const Experiment::Source& source, InputOptions input, const Console& console)
{
    input.ontology = source.ontology.toStdString();
    const auto dataset = project.findDataset(source.name);
    if (!dataset) {
        input.import(project, {source.file, source.name, roleName(Role::Gold)}, console);
        return;
    }
    const Layer layer = project.layers(dataset->id).value(0);
    const auto report = attempt([&] {
        if (layer.source.isEmpty())
            throw Error(Error::BadInput, tr("The project's dataset did not come from a file."));
        return input.tryImport(project, {.path = source.file,
                                         .datasetName = source.name,
                                         .layerName = layer.name,
                                         .earlierPath = layer.source,
                                         .accepts = [&](const ImportReport& read) {
                                             return input.update && !read.differences.isEmpty();
                                         }});
    });
    if (report && report->declined) {
        reportDifferences(*report, console);
        if (!report->differences.isEmpty())
            console.remark(tr("The results are for “%1” as the project has it.").arg(source.name));
    } else if (input.update) {
        input.concludeImport(report ? *report : throw Error(report.failure()), console);
    } else {
        console.remark(
            tr("%1 may have changed, but cannot be read, so the results are for “%2” as the project has it. %3")
                .arg(source.file, source.name,
                     report ? report->problems.front().describe(report->path) : report.error()));
    }
}

ExitCode runExperiment(const ExperimentOptions& options, const Console& console)
{
    const QString file = fromUtf8(options.file);
    const QString output = fromUtf8(options.output);
    const Experiment experiment = readExperiment(file);
    if (!output.isEmpty())
        checkOutput(options.output, {options.file, options.project}, tableSuffixes() << u"html"_s);
    const QString path = options.project.empty() ? QFileInfo(file).dir().filePath(nameOfFile(file) + projectSuffix)
                                                 : fromUtf8(options.project);
    Project project = Project::openOrCreate(path);
    for (const Experiment::Source& source : experiment.datasets) {
        if (!source.file.isEmpty())
            takeInSource(project, source, options.input, console);
    }
    project.refuseOwnFile(output);

    Progress progress;
    const auto [trials, estimate] = planExperiment(project, experiment, progress);
    console.remark(tr("%1 in %2. %3").arg(tr("%Ln run(s)", nullptr, std::ssize(trials)), path, estimate.text()));
    for (const QString& warning : warningsOf(trials))
        console.remark(warning);
    if (options.estimateOnly)
        return Done;
    const ExperimentId id = createExperiment(project, experiment, trials).value;
    const StoredExperiment stored = loadExperiment(project, id);
    const QList<LayerId> unfinished = unfinishedRuns(project, stored);
    for (const Trial& trial : stored.trials) {
        if (!unfinished.contains(trial.layer))
            remarkOtherModel(project, trial.layer, console);
    }
    RunQueue queue(unfinished);
    while (const LayerId layer = queue.next()) {
        const Layer next = project.layer(layer);
        console.remark(u"%1: %2"_s.arg(project.dataset(next.dataset).name, next.name));
        if (const Run ended = executeInConsole(project, layer, RunOptions::Unanswered, console);
            ended.ending != RunEnding::Finished)
            throw unfinishedRunError(ended,
                                     (ended.message + tr(" The same command resumes the experiment.")).trimmed());
    }

    const AnalysisResult results = experimentResults(project, id, progress);
    console.out << asMarkdown(results[options.table.c_str()]).toStdString();
    if (promisedFormat(output) == u"html")
        writeExperimentReport(project, id, output, progress);
    else if (!output.isEmpty())
        saveTable(results[options.table.c_str()], output);
    return Done;
}

} // namespace

Action defineExperiment(CLI::App& command)
{
    const auto options = std::make_shared<ExperimentOptions>();
    command.add_option("FILE", options->file, "The experiment, as the window saves it")->required();
    command.add_option("--project", options->project, "Where the runs are kept; by default beside the file");
    command.add_option("-o,--output", options->output, "The table as .csv, .json, .md or .tex, or the report as .html");
    command.add_option("--table", options->table, "Which to print and write")
        ->check(CLI::IsMember({"results", "scores", "means", "costs", "trials"}))
        ->capture_default_str();
    command.add_flag("--estimate", options->estimateOnly, "Say what it would cost, and send nothing");
    options->input.declareUpdate(command);
    return [options](const Console& console) { return runExperiment(*options, console); };
}

} // namespace spanbench::cli
