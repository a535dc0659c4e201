#include "core/runs/agents/AgentsMethod.h"

#include "core/runs/agents/AgentPrompts.h"
#include "core/runs/agents/AgentSettings.h"
#include "core/runs/agents/Pipeline.h"
#include "core/runs/method/ModelExecution.h"
#include "core/runs/method/ModelMethod.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

/// Enough for a whole chunk around a sampled document, and for its context.
int reachOf(const RunSettings& settings)
{
    const AgentSettings agents = AgentSettings::of(settings);
    return agents.chunk + agents.context;
}

void countChunks(Database& db, RunPlan& plan, const Ontology& ontology, Progress& progress)
{
    const AgentSettings agents = AgentSettings::of(plan.settings);
    for (const Range unit : passagesOf(db, plan.dataset, plan.documents, reachOf(plan.settings))) {
        progress.throwIfCancelled();
        std::vector<Document> documents;
        for (DocumentIndex index = unit.start; index < unit.end; ++index)
            documents.push_back(store::document(db, plan.dataset, index));
        const Passage passage(documents, plan.documents);
        plan.chunkCount +=
            passage.text().length() <= agents.chunk ? 1 : std::ssize(chunksFor(passage, agents, ontology));
        ++plan.passageCount;
    }
}

class AgentsMethod : public ModelMethod {
public:
    QString name() const override { return u"agents"_s; }
    QString title() const override { return tr("Agents: extract, verify and correct"); }
    QString mainTemplate() const override { return u"agent-extract.en.txt"_s; }

    bool showsExamples(const RunSettings& settings) const override { return AgentSettings::of(settings).guided; }

    QStringList choicesFor(const std::string& key) const override
    {
        return key == "confidence" ? AgentSettings::confidenceNames() : QStringList();
    }

    QList<RunStage> stages() const override
    {
        return {{stageName(Stage::Extract), tr("Extract")},
                {stageName(Stage::Consolidate), tr("Consolidate")},
                {stageName(Stage::Verify), tr("Verify")},
                {stageName(Stage::Correct), tr("Correct")}};
    }

    void completePlan(Database& db, RunPlan& plan, const Templates& templates, LayerId examples,
                      Progress& progress) const override
    {
        const Ontology ontology = ontologyForPrompt(db, plan, progress);
        warnIfNoDefinitions(plan, ontology);
        planAgents(db, plan, ontology, templates, examples, progress);
        countChunks(db, plan, ontology, progress);
    }

    /// The language stays the one in which the prompts were planned.
    void adoptSettings(RunPlan& plan, const RunSettings& settings) const override
    {
        AgentSettings agents = AgentSettings::of(settings);
        agents.language = AgentSettings::of(plan.settings).language;
        ModelMethod::adoptSettings(plan, settings);
        agents.storeIn(plan.settings);
    }

    /// The prompt for the text's first chunk.
    QString preview(const RunPlan& plan, const Text& text, const Ontology& ontology) const override
    {
        const Passage passage({{.text = text}});
        const auto chunks = chunksFor(passage, AgentSettings::of(plan.settings), ontology);
        return promptText(extractionPrompt(plan, ontology, passage, chunks.empty() ? Chunk() : chunks.front()));
    }

    QStringList describe(const RunSettings& settings, const RunTotals& totals) const override
    {
        return ModelMethod::describe(settings, totals) << tr("Agents: %1").arg(AgentSettings::of(settings).describe());
    }

    Prompt promptOfCall(const RunPlan& plan, const ModelCall& call, const Text& /*text*/,
                        const Ontology& /*ontology*/) const override
    {
        return {call.stage == stageName(Stage::Verify)    ? plan.verifyPrompt
                : call.stage == stageName(Stage::Correct) ? plan.correctPrompt
                                                          : plan.systemPrompt,
                call.prompt.user};
    }

protected:
    Json ownSettings(const RunSettings& settings) const override { return AgentSettings::of(settings).toJson(); }

    Estimate estimateRequests(const RunPlan& plan, const TextSize& size) const override
    {
        // One entity in 15 tokens is assumed, a verification for every chunk, and a correction for every other.
        const qint64 chunks = plan.chunkCount;
        const qint64 entities = size.tokens / 15;
        const qint64 context = (chunks - plan.passageCount) * 2 * AgentSettings::of(plan.settings).context *
                               size.sampledTokens / std::max<qint64>(1, size.sampledCharacters);
        const AgentSettings agents = AgentSettings::of(plan.settings);
        const qint64 opening = std::min(size.tokens / std::max<qint64>(1, plan.passageCount),
                                        (agents.verifierText + agents.correctorText / 2) * size.sampledTokens /
                                            std::max<qint64>(1, size.sampledCharacters));
        const qint64 prompts = opening + estimateTokens(plan.systemPrompt + plan.userTemplate) +
                               estimateTokens(plan.verifyPrompt) + estimateTokens(plan.correctPrompt) / 2;
        return {chunks * 5 / 2, chunks * prompts + size.tokens + context + entities * 110, chunks * 30 + entities * 55};
    }

    std::vector<Range> unitsOf(const RunContext& context) const override
    {
        const Layer& layer = context.run.layer;
        std::vector<DocumentIndex> wanted = context.open;
        std::ranges::sort(wanted);
        std::vector<Range> passages =
            passagesOf(context.db, layer.dataset, store::listedDocuments(context.db, layer.id),
                       reachOf(context.run.plan.settings));
        std::erase_if(passages, [&](Range passage) {
            const auto first = std::ranges::lower_bound(wanted, passage.start);
            return first == wanted.end() || *first >= passage.end;
        });
        return passages;
    }

    std::vector<Annotation> annotate(ModelExecution& execution, Range unit) const override
    {
        const auto ask = [&](Stage stage, const Prompt& prompt, const RequestDispatcher::Usable& usable) {
            ChatReply reply = execution.ask({unit.start, unit.end - 1, stageName(stage), prompt}, usable);
            execution.reportStep();
            return reply;
        };
        const auto reached = [&](Stage stage, const std::vector<Annotation>& annotations) {
            execution.saveStage(int(stage), unit.start, annotations);
        };
        return runPipeline(Passage(execution.documents(unit), execution.listed()), execution.plan(),
                           execution.ontology(), {ask, reached, execution.threads()});
    }
};

} // namespace

const RunMethod& agentsMethod()
{
    static const AgentsMethod method;
    return method;
}

} // namespace spanbench
