#include "core/project/Demo.h"

#include "core/formats/OntologyFile.h"
#include "core/project/DemoRuns.h"
#include "core/project/SimulatedRound.h"
#include "core/project/StoreAccess.h"
#include "core/runs/DictionaryBaseline.h"
#include "core/runs/RunStore.h"
#include "core/store/Catalog.h"
#include "core/store/Import.h"

namespace spanbench {

namespace {

constexpr QLatin1StringView demoFolder(":/datasets/demo/");
constexpr QLatin1StringView demoGold("gold (model-labelled)");

ImportReport importDemoFile(Database& db, ImportRequest request, Progress& progress)
{
    request.path.prepend(demoFolder);
    ImportReport report = store::importFile(db, request, progress);
    if (!report.imported)
        throw Error(Error::BadInput, report.problems.front().describe(report.path));
    return report;
}

ImportReport addDemoDataset(Database& db, const QString& name, Progress& progress)
{
    const Ontology ontology = readOntologyFile(demoFolder + name + ".ontology.json"_L1);
    ImportReport gold = importDemoFile(
        db, {.path = name + ".jsonl"_L1, .datasetName = ontology.name, .layerName = demoGold, .ontology = ontology},
        progress);
    runDictionaryBaseline(db, gold.dataset, progress);
    return gold;
}

void addDemoTrials(Database& db, Progress& progress)
{
    const DatasetId dataset = addDemoDataset(db, u"trials"_s, progress).dataset;
    const QString name = store::dataset(db, dataset).name;
    importDemoFile(db, {u"trials.new.jsonl"_s, name, demoGold}, progress);
    addRecordedRuns(db, dataset, demoFolder + "trials"_L1, progress);

    // These spans only guide the simulation. Gold gets the team's documents as each round is published.
    const LayerId truth = importDemoFile(db, {u"trials.team.jsonl"_s, name, u"truth"_s}, progress).layer;
    addSimulatedRound(db, truth, {.split = u"team"_s, .sample = 6, .publishedInto = demoGold}, progress);
    addSimulatedRound(db, truth, {.split = u"team"_s, .sample = 10, .unfinished = 3}, progress);
    store::removeLayer(db, truth);
}

void addDemoMyths(Database& db, Progress& progress)
{
    const ImportReport gold = addDemoDataset(db, u"myths"_s, progress);
    addRecordedRuns(db, gold.dataset, demoFolder + "myths"_L1, progress);
    addSimulatedRound(db, gold.layer, {}, progress);
}

} // namespace

Changes addDemo(Project& project, Progress& progress)
{
    if (!project.datasets().isEmpty())
        return {};
    return write(project, "add the demo", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        addDemoTrials(db, progress);
        addDemoMyths(db, progress);
        transaction.commit();
        changes = project.everything();
    });
}

bool isDemo(const Project& project)
{
    const QList<Dataset> datasets = project.datasets();
    // Every project is asked as it opens, and most need not have their runs read.
    if (datasets.isEmpty() || !project.layers(datasets.first().id).value(0).source.startsWith(demoFolder))
        return false;
    return std::ranges::any_of(loadRuns(databaseOf(project), datasets.first().id),
                               [](const Run& run) { return run.plan.settings.model.isRecorded(); });
}

} // namespace spanbench
