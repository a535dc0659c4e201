#include "core/project/Running.h"

#include "core/project/StoreAccess.h"
#include "core/review/learned/Combination.h"
#include "core/runs/DictionaryBaseline.h"
#include "core/runs/Planning.h"
#include "core/runs/PromptVersions.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/Runner.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Ontologies.h"
#include "core/store/Privacy.h"

namespace spanbench {

namespace {

PlannedRun planAndEstimate(Database& db, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                           LayerId examples, const std::vector<Range>& among, Progress& progress)
{
    RunPlan plan = planRun(db, dataset, settings, templates, progress, examples, among);
    const Estimate estimate = estimateRun(db, plan, progress);
    return {std::move(plan), estimate};
}

LayerId resumeWith(Database& db, LayerId run, const RunSettings& settings)
{
    Layer layer = store::layer(db, run);
    layer.mergeGap = settings.mergeGap;
    store::updateLayer(db, layer);
    updateRunSettings(db, run, settings);
    return run;
}

} // namespace

PlannedRun planRun(const Project& project, DatasetId dataset, const RunSettings& settings, const Templates& templates,
                   Progress& progress, const std::vector<Range>& among)
{
    return planAndEstimate(databaseOf(project), dataset, settings, templates, 0, among, progress);
}

Written<PlannedRun> planRunWithExamples(Project& project, DatasetId dataset, const RunSettings& settings,
                                        const Templates& templates,
                                        const std::function<LayerId(const QString& name)>& importExamples,
                                        Progress& progress, const std::vector<Range>& among)
{
    return write(project, "plan a run with examples", [&](Database& db, Changes& changes) {
        Ontology ontology = project.dataset(dataset).ontology;
        PlannedRun planned;
        {
            const Transaction neverCommitted(db);
            const LayerId examples = importExamples(store::freeDatasetName(db, u"examples"_s));
            const Ontology theirs = project.dataset(project.layer(examples).dataset).ontology;
            // By id, which is the order in which the source used them.
            for (LabelId id = 0; id < theirs.idLimit() && !ontology.closed; ++id) {
                if (const QString& name = theirs.label(id).name; !name.isEmpty())
                    ontology.findOrAdd(name);
            }
            store::saveOntology(db, dataset, ontology);
            planned = planAndEstimate(db, dataset, settings, templates, examples, among, progress);
        }
        store::saveOntology(db, dataset, ontology);
        changes.ontologies << dataset;
        return planned;
    });
}

std::optional<Run> runToResume(const Project& project, const RunPlan& plan, const QString& name)
{
    Database& db = databaseOf(project);
    std::optional<Run> same = loadRun(db, findSameRun(db, plan).value_or(0));
    const bool fits = same && (name.isEmpty() || same->layer.name == name) &&
                      !(plan.settings.fresh && same->ending == RunEnding::Finished);
    return fits ? same : std::nullopt;
}

Written<QList<LayerId>> prepareRuns(Project& project, const std::vector<RunRequest>& requests)
{
    return write(project, "prepare runs", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        QList<LayerId> runs;
        for (auto [plan, name, resumed, namedByVersion] : requests) {
            if (resumed == 0 && name.isEmpty() && namedByVersion && methodOf(plan.settings).asksModel())
                name = store::freeLayerName(db, plan.dataset,
                                            versionOf(db, plan.dataset, plan.settings).nameOfRun(plan.settings.split));
            const LayerId run = resumed != 0 ? resumeWith(db, resumed, plan.settings) : createRun(db, plan, name);
            if (resumed == 0 && !runs.isEmpty())
                setRunEnding(db, run, RunEnding::Paused);
            runs << run;
            changes.layers << run;
            changes.runs << run;
            changes.prompts = true;
        }
        transaction.commit();
        return runs;
    });
}

Changes changeRunSettings(Project& project, LayerId run, const RunSettings& settings)
{
    return write(project, "change a run's settings", [&](Database& db, Changes& changes) {
        updateRunSettings(db, run, settings);
        changes.runs << run;
    });
}

LayerId RunQueue::next(RunEnding last)
{
    if (last == RunEnding::Cancelled)
        m_waiting.clear();
    return last == RunEnding::Finished && !m_waiting.isEmpty() ? m_waiting.takeFirst() : 0;
}

QString hostNeedingConsent(const Project& project, const RunSettings& settings)
{
    const QString host = remoteHostOf(settings);
    return store::consentFor(databaseOf(project), host) == Consent::NotAsked ? host : QString();
}

void refuseForbiddenHost(const Project& project, const RunSettings& settings)
{
    store::refuseForbiddenHost(databaseOf(project), remoteHostOf(settings));
}

Changes allowHost(Project& project, const QString& host)
{
    return write(project, "allow a host", [&](Database& db, Changes&) { store::allowHost(db, host); });
}

Changes forbidOtherHosts(Project& project)
{
    return write(project, "forbid other hosts", [](Database& db, Changes& changes) {
        store::forbidOtherHosts(db);
        changes.description = tr("This project's text now stays on this machine");
    });
}

Changes holdRun(Project& project, LayerId run)
{
    return write(project, "hold a run", [&](Database& db, Changes& changes) {
        setRunEnding(db, run, RunEnding::Paused);
        changes.runs << run;
    });
}

Written<Run> executeRun(Project& project, LayerId run, RunOptions::Work work, const QString& key,
                        const std::function<void(const RunProgress&)>& report, Progress& progress)
{
    RunProgress latest;
    RunOptions options{work, key};
    options.progressed = [&](std::optional<DocumentIndex> document, int done, int total) {
        latest = {done, total};
        if (document)
            latest.changes.addDocuments(run, {*document});
        report(latest);
    };
    options.say = [&](const QString& note) { report({latest.done, latest.total, note}); };
    return write(project, "run", [&](Database& db, Changes& changes) {
        Run ended = executeRun(db, run, options, progress);
        changes.runs << run;
        if (ended.plan.settings.samples > 1)
            changes.rewrittenLayers << run;
        for (const Layer& stage : project.stages(run))
            changes.rewrittenLayers << stage.id;
        return ended;
    });
}

Changes realignRun(Project& project, LayerId run, Progress& progress)
{
    return write(project, "realign a run", [&](Database& db, Changes& changes) {
        realignRun(db, run, progress);
        changes.rewrittenLayers << run;
    });
}

Written<LayerId> combineLayers(Project& project, const QList<LayerId>& layers, Progress& progress)
{
    return write(project, "combine layers", [&](Database& db, Changes& changes) {
        const Dataset dataset = project.dataset(project.layer(layers.value(0)).dataset);
        Combination combination(int(layers.size()), dataset.ontology.structure);
        QStringList names;
        {
            std::vector<std::pair<Layer, store::LayerCursor>> sources;
            for (const LayerId id : layers) {
                sources.emplace_back(project.layer(id), store::LayerCursor(db, id));
                names << sources.back().first.name;
            }
            store::forEachDocument(db, dataset, progress, [&](const Document& document) {
                std::vector<Annotation> annotations;
                for (auto& [layer, cursor] : sources) {
                    Annotation& own = annotations.emplace_back(cursor.take(document.index).value_or(Annotation()));
                    own.spans = predictedSpans(own, layer);
                }
                combination.add(document, annotations);
            });
        }
        const auto combined = combination.combined(progress);
        Transaction transaction(db);
        const QString name = store::freeLayerName(db, dataset.id, excerpt(names.join(u" + "_s), 100));
        const LayerId layer = store::createLayer(db, {.dataset = dataset.id, .name = name, .role = Role::Model});
        for (const auto& [document, annotation] : combined)
            store::putAnnotation(db, layer, document, annotation);
        transaction.commit();
        changes.layers << layer;
        return layer;
    });
}

Written<LayerId> runDictionaryBaseline(Project& project, DatasetId dataset, Progress& progress)
{
    return write(project, "run the dictionary", [&](Database& db, Changes& changes) {
        const LayerId layer = runDictionaryBaseline(db, dataset, progress);
        changes.layers << layer;
        return layer;
    });
}

} // namespace spanbench
