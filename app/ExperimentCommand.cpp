#include "app/Command.h"
#include "app/ConsoleRun.h"
#include "core/experiments/Results.h"
#include "core/report/TableText.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"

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
        checkOutput(options.output, {options.file, options.project});
    const QString project = options.project.empty()
                                ? QFileInfo(file).dir().filePath(nameOfFile(file) + store::projectSuffix)
                                : fromUtf8(options.project);
    const auto db = store::openProject(project, store::OpenMode::CreateIfMissing);
    for (const Experiment::Source& source : experiment.datasets) {
        if (!source.file.isEmpty() && !store::findDataset(*db, source.name))
            InputOptions{source.ontology.toStdString()}.import(*db, {source.file, source.name, roleName(Role::Gold)},
                                                               console);
    }
    store::refuseOwnFile(*db, output);

    Progress progress;
    const std::vector<Trial> trials = planTrials(*db, experiment, Templates(), progress);
    console.remark(tr("%1 in %2. %3")
                       .arg(counted(std::ssize(trials), tr("%1 run"), tr("%1 runs")), project,
                            estimateTrials(*db, trials, progress).text()));
    if (options.estimateOnly)
        return Done;
    const ExperimentId id = createExperiment(*db, experiment, trials);
    for (const LayerId layer : unfinishedRuns(*db, loadExperiment(*db, id))) {
        const Layer next = store::layer(*db, layer);
        console.remark(u"%1: %2"_s.arg(store::dataset(*db, next.dataset).name, next.name));
        if (const Run ended = executeInConsole(*db, layer, RunOptions::Unanswered, console);
            ended.ending != RunEnding::Finished)
            throw Error(Error::BadInput, (ended.message + tr(" The same command resumes the experiment.")).trimmed());
    }
    const AnalysisResult results = experimentResults(*db, id, progress);
    console.out << asMarkdown(results["results"]).toStdString();
    if (output.endsWith(u".html"))
        writeExperimentReport(*db, id, output, progress);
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
    command.add_option("-o,--output", options->output, "The table as .csv, .md or .tex, or the report as .html");
    command.add_flag("--estimate", options->estimateOnly, "Say what it would cost, and send nothing");
    return [options](const Console& console) { return runExperiment(*options, console); };
}

} // namespace spanbench::cli
