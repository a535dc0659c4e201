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
    bool estimateOnly = false;
};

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
        if (!source.file.isEmpty() && !project.findDataset(source.name))
            InputOptions{source.ontology.toStdString()}.import(
                project, {source.file, source.name, roleName(Role::Gold)}, console);
    }
    project.refuseOwnFile(output);

    Progress progress;
    const auto [trials, estimate] = planExperiment(project, experiment, progress);
    console.remark(tr("%1 in %2. %3").arg(tr("%Ln run(s)", nullptr, std::ssize(trials)), path, estimate.text()));
    if (options.estimateOnly)
        return Done;
    const ExperimentId id = createExperiment(project, experiment, trials).value;
    RunQueue queue(unfinishedRuns(project, loadExperiment(project, id)));
    while (const LayerId layer = queue.next()) {
        const Layer next = project.layer(layer);
        console.remark(u"%1: %2"_s.arg(project.dataset(next.dataset).name, next.name));
        if (const Run ended = executeInConsole(project, layer, RunOptions::Unanswered, console);
            ended.ending != RunEnding::Finished)
            throw unfinishedRunError(ended,
                                     (ended.message + tr(" The same command resumes the experiment.")).trimmed());
    }

    const AnalysisResult results = experimentResults(project, id, progress);
    console.out << asMarkdown(results["results"]).toStdString();
    if (promisedFormat(output) == u"html")
        writeExperimentReport(project, id, output, progress);
    else if (!output.isEmpty())
        saveTable(results["results"], output);
    return Done;
}

} // namespace

Action defineExperiment(CLI::App& command)
{
    const auto options = std::make_shared<ExperimentOptions>();
    command.add_option("FILE", options->file, "The experiment, as the window saves it")->required();
    command.add_option("--project", options->project, "Where the runs are kept; by default beside the file");
    command.add_option("-o,--output", options->output, "The table as .csv, .json, .md or .tex, or the report as .html");
    command.add_flag("--estimate", options->estimateOnly, "Say what it would cost, and send nothing");
    return [options](const Console& console) { return runExperiment(*options, console); };
}

} // namespace spanbench::cli
