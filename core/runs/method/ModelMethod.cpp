#include "core/runs/method/ModelMethod.h"

#include "core/llm/LocalServer.h"
#include "core/llm/ModelNames.h"
#include "core/runs/method/ModelExecution.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

Estimate ModelMethod::estimate(Database& db, const RunPlan& plan, Progress& progress) const
{
    constexpr size_t mostRead = 200;
    if (plan.documents.empty())
        return {};
    qint64 read = 0;
    TextSize size;
    for (size_t i = 0; i < plan.documents.size(); i += plan.documents.size() / mostRead + 1, ++read) {
        progress.throwIfCancelled();
        const Text text = store::document(db, plan.dataset, plan.documents[i]).text;
        size.sampledTokens += estimateTokens(text.string());
        size.sampledCharacters += text.length();
    }
    size.tokens = size.sampledTokens * std::ssize(plan.documents) / read;
    Estimate made = estimateRequests(plan, size).times(plan.settings.samples);
    made.cost = plan.settings.model.costOf({made.inputTokens, made.outputTokens});
    return made;
}

RunOutcome ModelMethod::execute(const RunContext& context) const
{
    const RunSettings& settings = context.run.plan.settings;
    RunOptions options = context.options;
    std::optional<LocalServer> local;
    if (settings.model.isLocalFile()) {
        options.say(tr("Loading the model…"));
        options.key = local.emplace(settings.model, settings.concurrency, context.progress).key();
        options.say({});
    }
    const RunContext withKey{context.db, context.run, context.open, options, context.progress};
    ModelExecution execution(withKey, local ? local->settings() : settings.model);
    return execution.annotateAll(unitsOf(context), [&](Range unit) { return annotate(execution, unit); });
}

QStringList ModelMethod::describe(const RunSettings& settings, const RunTotals& totals) const
{
    QStringList lines{tr("Server: %1 %2").arg(settings.model.provider, settings.model.baseUrl),
                      tr("Model asked for: %1").arg(settings.model.model)};
    if (settings.model.isRecorded())
        lines = {recordedNote()};
    else if (const QString warning = otherModelWarning(settings.model.model, totals.models); !warning.isEmpty())
        lines << warning;
    else if (!totals.models.isEmpty())
        lines << tr("Model that answered: %1").arg(totals.models.join(u", "_s));
    const PromptParts& prompt = settings.prompt;
    if (prompt.version != 0)
        lines << tr("Prompt: %1").arg(prompt.title());
    if (!prompt.templates.isEmpty())
        lines << tr("Your own templates: %1").arg(prompt.templates.keys().join(u", "_s));
    if (showsExamples(settings) && settings.pick == Pick::Similar)
        lines << tr(
            "Each document gets the examples that are most like it. The system prompt shown is the first one's.");
    if (settings.samples > 1)
        lines << tr("Samples of each document, combined: %1").arg(settings.samples);
    return lines;
}

Ontology ModelMethod::ontologyForPrompt(Database& db, const RunPlan& plan, Progress& progress)
{
    const Dataset dataset = store::dataset(db, plan.dataset);
    Ontology ontology = plan.settings.prompt.worded(dataset.ontology);
    if (plan.settings.preset == ssaPreset) {
        ontology.guidelines.clear();
        ontology.precedents.clear();
    }
    // A ruling on a test document would be an example from it.
    ontology.precedents.removeIf([&](const Precedent& precedent) {
        const QStringList words = QString(precedent.context).remove(u'…').simplified().split(u' ') << precedent.passage;
        return !store::findDocuments(db, dataset, words, testSplit, progress).empty();
    });
    return ontology;
}

void ModelMethod::warnIfNoDefinitions(RunPlan& plan, const Ontology& ontology)
{
    if (!ontology.hasDefinitions())
        plan.warnings << tr("No label has a definition, so the prompt gives only their names.");
}

} // namespace spanbench
