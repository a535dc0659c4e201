#include "app/Command.h"
#include "app/ConsoleRun.h"
#include "app/RunArguments.h"
#include "core/formats/read/Formats.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/Runner.h"
#include "core/runs/method/RunMethod.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Export.h"
#include "core/store/ProjectFile.h"

#include <QFileInfo>

namespace spanbench::cli {
namespace {

/// The dataset that this file was imported into before, else one named after it.
ImportRequest requestFor(Database& db, const QString& path)
{
    for (const Dataset& dataset : store::datasets(db)) {
        for (const Layer& layer : store::layers(db, dataset.id)) {
            if (layer.source == QFileInfo(path).absoluteFilePath())
                return {path, dataset.name, layer.name};
        }
    }
    return {path, nameOfFile(path), roleName(Role::Gold)};
}

/// Reads the examples into a dataset that is rolled back, so that they leave no trace in the project.
RunPlan planWithExamples(const RunArguments& options, Database& db, DatasetId dataset, const Console& console)
{
    const Transaction scratch(db);
    LayerId examples = 0;
    if (!options.examples.empty()) {
        const QString name = store::freeDatasetName(db, u"examples"_s);
        const ImportReport report = options.import(db, {fromUtf8(options.examples), name, u"examples"_s}, console);
        examples = report.layer;
    }
    const Templates templates = options.templates.empty() ? Templates() : Templates(fromUtf8(options.templates));
    Progress progress;
    return planRun(db, dataset, settingsOf(options, store::splitSizes(db, dataset).contains(u"test"_s)), templates,
                   progress, examples);
}

/// Without an ontology, the labels are those in the files, the examples' among them.
void addLabelsOfExamples(const RunArguments& options, Database& db, DatasetId dataset)
{
    Ontology ontology = store::dataset(db, dataset).ontology;
    if (options.examples.empty() || ontology.closed)
        return;
    Progress progress;
    OpenSource(fromUtf8(options.examples), options.readOptions(), progress)
        .read(
            [&](const Record& record) {
                for (const RecordSpan& span : record.spans)
                    ontology.findOrAdd(fromUtf8(span.label));
            },
            progress);
    store::saveOntology(db, dataset, ontology);
}

ExitCode run(const RunArguments& options, const Console& console)
{
    settingsOf(options, false);
    checkOutput(options.output, {options.dataset, options.examples, options.ontology, options.project});
    const auto db = store::openProject(fromUtf8(options.project), store::OpenMode::CreateIfMissing);
    const DatasetId dataset = options.import(*db, requestFor(*db, fromUtf8(options.dataset)), console).dataset;
    store::refuseOwnFile(*db, fromUtf8(options.output));
    addLabelsOfExamples(options, *db, dataset);
    const RunPlan plan = planWithExamples(options, *db, dataset, console);
    for (const QString& warning : plan.warnings)
        console.remark(warning);

    Progress progress;
    const RunMethod& method = methodOf(plan.settings);
    if (method.asksModel())
        console.remark(estimateRun(*db, plan, progress).text());
    ExitCode code = Done;
    const auto plans = method.plansForSeeds(plan, options.seeds);
    for (const RunPlan& each : plans) {
        const QString seed =
            &each == plans.data() ? QString() : u".seed-%1"_s.arg(TaggerSettings::of(each.settings).trainingSeed);
        const QString output = fromUtf8(options.output);
        const QString path = output.endsWith(u".jsonl") ? output.chopped(6) + seed + ".jsonl"_L1 : output + seed;
        const LayerId layer =
            openRun(*db, each, options.layer.empty() ? QString() : fromUtf8(options.layer) + seed, console);
        const Run ended = executeInConsole(
            *db, layer, options.retryFailed ? RunOptions::AlsoFailed : RunOptions::Unanswered, console);
        const QString cause = ended.message.isEmpty() ? tr("The run was interrupted.") : ended.message;
        store::exportLayer(*db, {.layer = layer, .path = path, .untouchedError = cause}, progress);
        code = reportStates(*db, layer, console) ? code : Failed;
        if (ended.ending != RunEnding::Finished)
            throw Error(Error::BadInput, cause);
    }
    return code;
}

} // namespace

Action defineRun(CLI::App& command)
{
    const auto options = std::make_shared<RunArguments>();
    declareOptions(command, *options);
    return [options](const Console& console) { return run(*options, console); };
}

} // namespace spanbench::cli
