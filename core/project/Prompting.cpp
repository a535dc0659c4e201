#include "core/project/Prompting.h"

#include "core/analysis/Splits.h"
#include "core/project/DatasetEditing.h"
#include "core/project/StoreAccess.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/inline/InlineMethods.h"
#include "core/store/Prompts.h"

namespace spanbench {

QList<PromptVersion> promptVersions(const Project& project, DatasetId dataset)
{
    return promptVersions(databaseOf(project), dataset);
}

Written<PromptVersion> savePrompt(Project& project, DatasetId dataset, RunSettings settings)
{
    PromptParts& prompt = settings.prompt;
    prompt.checkRules();
    if (prompt.wording.empty())
        prompt.wording = PromptParts::wordingOf(project.dataset(dataset).ontology);
    settings.exampleSeed = settings.exampleSeed.value_or(settings.seed);
    return write(project, "save a prompt", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        QList<PromptVersion> own = promptVersions(db, dataset);
        own.removeIf([&](const PromptVersion& each) { return each.name != prompt.name; });
        if (!own.isEmpty() && own.last().number == prompt.version && store::removeUnusedPrompt(db, own.last().id))
            prompt.version = own.last().parent;
        PromptVersion version = versionOf(db, dataset, settings);
        transaction.commit();
        changes.prompts = true;
        changes.description = tr("Saved as %1").arg(version.title());
        return version;
    });
}

QString freePromptName(const Project& project, DatasetId dataset)
{
    const QList<PromptVersion> versions = promptVersions(project, dataset);
    QString name = defaultPromptName;
    for (int number = 2; std::ranges::count(versions, name, &PromptVersion::name) > 0; ++number)
        name = u"prompt %1"_s.arg(number);
    return name;
}

Changes renamePrompt(Project& project, DatasetId dataset, const QString& name, const QString& newName)
{
    return write(project, "rename a prompt", [&](Database& db, Changes& changes) {
        if (newName.isEmpty() ||
            (newName != name && std::ranges::count(promptVersions(db, dataset), newName, &PromptVersion::name) > 0))
            throw Error(Error::Refused, tr("A prompt needs a name that no other prompt of the dataset has."));
        Transaction transaction(db);
        store::renamePrompt(db, dataset, name, newName);
        if (auto improvement = loadImprovement(db, dataset); improvement && improvement->settings.prompt.name == name) {
            improvement->settings.prompt.name = newName;
            saveImprovement(db, dataset, *improvement);
        }
        transaction.commit();
        changes.prompts = true;
    });
}

RunSettings withPinnedExample(const Project& project, RunSettings settings, LayerId gold, DocumentIndex document)
{
    const Dataset dataset = project.dataset(project.layer(gold).dataset);
    const Document own = project.document(dataset.id, document);
    const Annotation annotation = project.annotation(gold, document);
    if (own.split == testSplit)
        throw Error(Error::Refused, tr("%1 is a test document, and those never serve as examples.").arg(own.title()));
    if (annotation.state != State::Finished)
        throw Error(Error::Refused, tr("Gold has not finished %1, so it cannot serve as an example.").arg(own.title()));
    PinnedExample example{own.title(), own.text.string()};
    for (const Span& span : annotation.spans)
        example.marks.push_back({span.range(), dataset.ontology.label(span.label).name});
    settings.prompt.pinned.removeIf([&](const PinnedExample& each) { return each.text == example.text; });
    settings.prompt.pinned << example;
    if (!methodOf(settings).stages().isEmpty()) {
        settings.methodSettings["guided"] = true;
    } else if (!methodOf(settings).showsExamples(settings)) {
        settings.method = fewShotMethod().name();
        settings.exampleCount = 0;
    }
    return settings;
}

Changes makeDevSplit(Project& project, DatasetId dataset, Progress& progress)
{
    return applySplits(project, dataset, planDevSplit(databaseOf(project), dataset, progress), progress);
}

std::optional<Improvement> loadImprovement(const Project& project, DatasetId dataset)
{
    return loadImprovement(databaseOf(project), dataset);
}

Written<RunOutcome> improvePrompt(Project& project, DatasetId dataset, Improvement& improvement, ImproverHost host,
                                  Progress& progress)
{
    return write(project, "improve a prompt", [&](Database& db, Changes& changes) {
        if (!host.plan)
            host.plan = [&](const RunSettings& settings) {
                return planRun(db, dataset, settings, Templates(), progress);
            };
        RunOutcome outcome = improvePrompt(db, dataset, improvement, host, progress);
        changes = changesOfImprovement(improvement);
        return outcome;
    });
}

Changes changesOfImprovement(const Improvement& improvement)
{
    Changes changes;
    changes.layers = {improvement.run, improvement.check};
    changes.layers.remove(0);
    changes.runs = changes.rewrittenLayers = changes.layers;
    changes.prompts = true;
    return changes;
}

} // namespace spanbench
