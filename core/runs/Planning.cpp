#include "core/runs/Planning.h"

#include "core/base/Random.h"
#include "core/runs/RunMethods.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

namespace {

std::vector<DocumentIndex> drawSample(Database& db, const Dataset& dataset, const RunSettings& settings,
                                      const std::vector<Range>& among, Progress& progress)
{
    std::vector<DocumentIndex> documents = store::findDocuments(db, dataset, {}, settings.split, progress);
    std::erase_if(documents, [&](DocumentIndex index) { return !among.empty() && !covers(among, index); });
    if (documents.empty())
        throw Error(Error::BadInput, tr("No document of “%1” is in the split “%2”.").arg(dataset.name, settings.split));
    if (settings.sample > 0 && settings.sample < std::ssize(documents)) {
        seededShuffle(documents, settings.seed);
        documents.resize(settings.sample);
        std::ranges::sort(documents);
    }
    return documents;
}

} // namespace

RunPlan planRun(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                Progress& progress, LayerId examples, const std::vector<Range>& among)
{
    const Dataset source = store::dataset(db, dataset);
    if (source.ontology.labels().isEmpty())
        throw Error(Error::BadInput,
                    tr("“%1” has no labels for a model to use. Add some, or load an ontology.").arg(source.name));

    RunPlan plan{dataset, settings, drawSample(db, source, settings, among, progress)};
    methodOf(settings).completePlan(db, plan, templates, examples, progress);
    return plan;
}

Estimate estimateRun(Database& db, const RunPlan& plan, Progress& progress)
{
    return methodOf(plan.settings).estimate(db, plan, progress);
}

} // namespace spanbench
