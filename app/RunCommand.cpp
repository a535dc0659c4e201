#include "app/Command.h"

#include "core/llm/Keys.h"
#include "core/runs/Runner.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Export.h"
#include "core/store/Project.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileInfo>
#include <QScopeGuard>

#include <csignal>

namespace spanbench::cli {
namespace {

struct RunArguments : InputOptions {
    std::string dataset;
    std::string configuration;
    std::string provider = "openai";
    std::string baseUrl;
    std::string model;
    std::string examples;
    std::string templates;
    std::string project;
    std::string layer;
    std::string output;
    std::string preset;
    std::optional<std::string> split;
    std::optional<int> sample;
    std::optional<int> mergeGap;
    std::optional<double> temperature;
    bool noTemperature = false;
    bool retryFailed = false;
    RunSettings settings;
};

void declareOptions(CLI::App& command, RunArguments& options)
{
    const auto oneOf = [](const QStringList& names) {
        std::vector<std::string> values;
        for (const QString& name : names)
            values.push_back(name.toStdString());
        return CLI::IsMember(values);
    };
    constexpr int most = std::numeric_limits<int>::max();
    RunSettings& settings = options.settings;
    command.add_option("DATASET", options.dataset, "Unified JSONL")->required();
    command.add_option("--config", options.configuration, "The prompt")->required()->check(oneOf(configurationNames()));
    command.add_option("--provider", options.provider, "The server's protocol")->check(oneOf(providerNames()));
    command.add_option("--base-url", options.baseUrl, "Such as http://127.0.0.1:8080/v1")->required();
    command.add_option("--model", options.model, "The model's name on that server")->required();
    command.add_option("-o,--output", options.output, "Where to write unified JSONL")->required();
    options.declare(command);
    command.add_option("--examples", options.examples, "Annotated documents to draw few-shot examples from");
    command.add_option("--templates", options.templates, "A folder of prompt templates")->check(CLI::ExistingDirectory);
    command.add_option("--preset", options.preset, "ssa: 100 test documents, temperature 0, merge gap 10")
        ->check(CLI::IsMember({"ssa"}, CLI::ignore_case));
    command.add_option("--split", options.split, "Only the documents of this split");
    command.add_option("--sample", options.sample, "A seeded sample of this size")->check(CLI::Range(1, most));
    command.add_option("--seed", settings.seed, "For the sample and the examples")->capture_default_str();
    command.add_option("--concurrency", settings.concurrency, "Requests at once")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    command.add_option("--merge-gap", options.mergeGap, "Join spans of one label under N characters apart")
        ->check(CLI::Range(0, 1'000'000));
    command.add_option("--temperature", options.temperature, "By default 0")->check(CLI::Range(0.0, 2.0));
    command.add_flag("--no-temperature", options.noTemperature, "Send none")->excludes("--temperature");
    command.add_option("--max-tokens", settings.model.maxTokens, "The output cap; by default the server's")
        ->check(CLI::Range(1, most));
    command.add_option("--timeout", settings.model.timeoutSeconds, "Seconds of silence before a request is given up")
        ->check(CLI::Range(1, 86'400))
        ->capture_default_str();
    command.add_option("--project", options.project, "Keep the replies here; the same command again resumes");
    command.add_option("--layer", options.layer, "The name of the run's layer in the project")->needs("--project");
    command.add_flag("--retry-failed", options.retryFailed, "When resuming, ask again where a reply was unusable")
        ->needs("--project");
}

RunSettings settingsOf(const RunArguments& options, Database& db, DatasetId dataset)
{
    RunSettings settings = options.settings;
    settings.configuration = Configuration(configurationNames().indexOf(fromUtf8(options.configuration)));
    settings.model.provider = fromUtf8(options.provider);
    settings.model.baseUrl = fromUtf8(options.baseUrl);
    settings.model.model = fromUtf8(options.model);
    if (!options.preset.empty())
        settings.applySsaPreset(store::splitSizes(db, dataset).contains(u"test"_s));
    settings.split = options.split ? fromUtf8(*options.split) : settings.split;
    settings.sample = options.sample.value_or(settings.sample);
    settings.mergeGap = options.mergeGap.value_or(settings.mergeGap);
    if (options.temperature || options.noTemperature)
        settings.model.temperature = options.temperature;
    return settings;
}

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
    return planRun(db, dataset, settingsOf(options, db, dataset), templates, progress, examples);
}

/// Without an ontology, the labels are those in the files, the examples' among them.
void addLabelsOfExamples(const RunArguments& options, Database& db, DatasetId dataset)
{
    Ontology ontology = store::dataset(db, dataset).ontology;
    if (options.examples.empty() || ontology.closed)
        return;
    const auto reader = openRecords(fromUtf8(options.examples));
    for (Record record; reader->next(record);) {
        for (const RecordSpan& span : record.spans)
            ontology.findOrAdd(fromUtf8(span.label));
    }
    store::saveOntology(db, dataset, ontology);
}

LayerId openRun(const RunArguments& options, Database& db, const RunPlan& plan, const Console& console)
{
    const auto earlier = store::findSameRun(db, plan);
    if (!earlier || (!options.layer.empty() && store::layer(db, *earlier).name != fromUtf8(options.layer)))
        return store::createRun(db, plan, fromUtf8(options.layer));
    Layer layer = store::layer(db, *earlier);
    layer.mergeGap = plan.settings.mergeGap;
    store::updateLayer(db, layer);
    store::updateRunSettings(db, layer.id, plan.settings);
    console.remark(tr("Resuming “%1”.").arg(layer.name));
    return layer.id;
}

FoundKey findKey(const ModelSettings& model)
{
    Keys keys;
    FoundKey found;
    QEventLoop loop;
    keys.find(model, &loop, [&](const FoundKey& key) {
        found = key;
        loop.quit();
    });
    loop.exec();
    return found;
}

std::atomic<RunControl*> interruptible = nullptr;

void interrupt(int /*signal*/)
{
    if (RunControl* control = interruptible)
        control->cancel();
}

Run execute(Database& db, LayerId layer, RunOptions options, const Console& console)
{
    QElapsedTimer sinceReport;
    sinceReport.start();
    options.progressed = [&](std::optional<DocumentIndex>, int done, int total) {
        if (sinceReport.hasExpired(2000)) {
            sinceReport.restart();
            console.remark(tr("%1 of %2").arg(grouped(done), countedDocuments(total)));
        }
    };
    // Ctrl+C ends the run in order, so that the replies so far are still written.
    RunControl control;
    interruptible = &control;
    const auto previous = std::signal(SIGINT, interrupt);
    const auto restore = qScopeGuard([&] {
        std::signal(SIGINT, previous);
        interruptible = nullptr;
    });
    return executeRun(db, layer, options, control);
}

ExitCode run(const RunArguments& options, const Console& console)
{
    if (const auto url = attempt([&] { return checkedBaseUrl(fromUtf8(options.baseUrl)); }); !url)
        throw UsageError(url.error());
    checkOutput(options.output, {options.dataset, options.examples, options.ontology, options.project});
    const auto db = store::openProject(fromUtf8(options.project), store::OpenMode::CreateIfMissing);
    const DatasetId dataset = options.import(*db, requestFor(*db, fromUtf8(options.dataset)), console).dataset;
    store::refuseOwnFile(*db, fromUtf8(options.output));
    addLabelsOfExamples(options, *db, dataset);
    const RunPlan plan = planWithExamples(options, *db, dataset, console);
    for (const QString& warning : plan.warnings)
        console.remark(warning);

    const LayerId layer = openRun(options, *db, plan, console);
    const FoundKey key = findKey(plan.settings.model);
    const Run ended =
        execute(*db, layer, {options.retryFailed ? RunOptions::AlsoFailed : RunOptions::Unanswered, key.key}, console);

    const QString cause = ended.ending == RunEnding::Stopped ? ended.message : tr("The run was interrupted.");
    Progress progress;
    store::exportLayer(*db, {.layer = layer, .path = fromUtf8(options.output), .untouchedError = cause}, progress);
    const bool noneFailed = reportStates(*db, layer, console);
    const RunTotals totals = store::runTotals(*db, layer);
    console.remark(
        tr("%1 input and %2 output tokens; sent %3")
            .arg(grouped(totals.inputTokens), grouped(totals.outputTokens),
                 totals.parameters.isEmpty() ? tr("nothing that was answered") : totals.parameters.join(u' ')));
    if (ended.ending != RunEnding::Finished)
        throw Error(cause + (key.source == FoundKey::Nowhere
                                 ? tr(" No key was sent; %1 can hold one.").arg(key.variable)
                                 : QString()));
    return noneFailed ? Done : Failed;
}

} // namespace

Action defineRun(CLI::App& command)
{
    const auto options = std::make_shared<RunArguments>();
    declareOptions(command, *options);
    return [options](const Console& console) { return run(*options, console); };
}

} // namespace spanbench::cli
