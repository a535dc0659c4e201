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

void checkModelRun(RunPlan& plan)
{
    const RunSettings& settings = plan.settings;
    checkedExtra(settings.model.extra);
    if (std::min(settings.samples, settings.repeats) < 1 ||
        std::max(settings.samples, settings.repeats) > RunSettings::mostSamples)
        throw Error(Error::BadInput,
                    tr("A run has from 1 to %1 samples, and as many repeats.").arg(RunSettings::mostSamples));
    if (std::max<qsizetype>(settings.exampleCount, settings.prompt.pinned.size()) > RunSettings::mostExamples)
        throw Error(Error::BadInput,
                    tr("A prompt shows at most %1 examples, and as many pinned ones.").arg(RunSettings::mostExamples));
    if (settings.cutAt != 0 && settings.cutAt < 100)
        throw Error(Error::BadInput, tr("Documents cannot be cut into parts of under 100 characters."));
    settings.prompt.checkRules();
    if (settings.samples > 1 && settings.model.temperature == 0.0)
        plan.warnings << tr("At temperature 0, the samples will hardly differ.");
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
    const RunMethod& method = methodOf(settings);
    PromptParts& prompt = plan.settings.prompt;
    // Templates that were saved for every project have no place in a paper's prompt, or in one that is settled.
    const Templates own = templates.with(prompt.templates, settings.preset.isEmpty() && prompt.name.isEmpty());
    if (method.asksModel()) {
        checkModelRun(plan);
        plan.settings.exampleSeed = settings.exampleSeed.value_or(settings.seed);
        if (prompt.wording.empty())
            prompt.wording = PromptParts::wordingOf(source.ontology);
        QStringList unknown;
        for (const auto& label : member(prompt.wording, "labels").items()) {
            if (!source.ontology.find(fromUtf8(label.key())))
                unknown << fromUtf8(label.key());
        }
        if (!unknown.isEmpty())
            plan.warnings
                << tr("The prompt defines labels that the dataset lacks, and the model is not told of them: %1.")
                       .arg(excerpt(unknown.join(u", "_s), 200));
    } else if (settings.samples > 1) {
        throw Error(Error::BadInput, tr("Only a language model gives several samples."));
    }
    method.completePlan(db, plan, own, examples, progress);
    prompt.templates = own.ownTexts();
    if (!prompt.templates.isEmpty())
        plan.warnings << tr("It uses your own templates: %1.").arg(prompt.templates.keys().join(u", "_s));
    return plan;
}

std::vector<RunPlan> repeatedPlans(const RunPlan& plan, const std::vector<int>& trainingSeeds)
{
    const RunMethod& method = methodOf(plan.settings);
    if (!method.asksModel())
        return method.plansForSeeds(plan, trainingSeeds);
    std::vector<RunPlan> plans(plan.settings.repeats, plan);
    for (int i = 0; i < std::ssize(plans); ++i)
        plans[i].settings.repeat += i;
    return plans;
}

Estimate estimateRun(Database& db, const RunPlan& plan, Progress& progress)
{
    return methodOf(plan.settings).estimate(db, plan, progress);
}

} // namespace spanbench
