#include "core/project/Demo.h"

#include "core/formats/OntologyFile.h"
#include "core/project/SimulatedRound.h"
#include "core/project/StoreAccess.h"
#include "core/runs/DictionaryBaseline.h"
#include "core/store/Import.h"

namespace spanbench {

namespace {

void addDemoDatasets(Database& db, Progress& progress)
{
    Transaction transaction(db);
    for (const auto name : {"trials"_L1, "myths"_L1}) {
        const QString base = u":/datasets/demo/"_s + name;
        const Ontology ontology = readOntologyFile(base + ".ontology.json"_L1);
        const ImportReport report = store::importFile(db,
                                                      {.path = base + ".jsonl"_L1,
                                                       .datasetName = ontology.name,
                                                       .layerName = u"gold (model-labelled)"_s,
                                                       .ontology = ontology},
                                                      progress);
        if (!report.imported)
            throw Error(Error::BadInput, report.problems.front().describe(report.path));
        runDictionaryBaseline(db, report.dataset, progress);
        addSimulatedRound(db, report.layer, progress);
    }
    transaction.commit();
}

} // namespace

Changes addDemo(Project& project, Progress& progress)
{
    if (!project.datasets().isEmpty())
        return {};
    return write(project, "add the demo", [&](Database& db, Changes& changes) {
        addDemoDatasets(db, progress);
        changes = project.everything();
    });
}

} // namespace spanbench
