#include "core/runs/inline/InlineMethods.h"

#include "core/runs/inline/InlinePrompts.h"
#include "core/runs/inline/InlineRun.h"
#include "core/runs/inline/LongDocuments.h"
#include "core/runs/method/ModelExecution.h"
#include "core/runs/method/ModelMethod.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Replies.h"
#include "core/store/Runs.h"

namespace spanbench {

namespace {

class InlineMethod : public ModelMethod {
public:
    bool canRealign() const override { return true; }
    bool canForceCopy(const ModelSettings& model) const override
    {
        return model.provider == u"openai" || model.isLocalFile();
    }

    void completePlan(Database& db, RunPlan& plan, const Templates& templates, LayerId examples,
                      Progress& progress) const override
    {
        const Ontology ontology = ontologyForPrompt(db, plan, progress);
        if (showsDefinitions())
            warnIfNoDefinitions(plan, ontology);
        if (plan.settings.forcedCopy &&
            (ontology.structure == Structure::WholeDocument || !canForceCopy(plan.settings.model)))
            throw Error(Error::BadInput,
                        tr("The forced copy needs spans within the text, and llama.cpp: a local model, or its "
                           "OpenAI-compatible address."));
        planInlinePrompts(db, plan, ontology, templates, mainTemplate(),
                          showsExamples(plan.settings) ? std::optional(examples) : std::nullopt, progress);
        planParts(db, plan, ontology.structure);
    }

    QString preview(const RunPlan& plan, const Text& text, const Ontology& ontology) const override
    {
        return promptText(
            inlinePrompt(plan, text, partsToSend(text, plan.settings, ontology.structure).front(), ontology));
    }

    void realign(Database& db, const Run& run, Progress& progress) const override
    {
        const LayerId layer = run.layer.id;
        const Dataset dataset = store::dataset(db, run.layer.dataset);
        for (const DocumentIndex index : store::listedDocuments(db, layer)) {
            progress.report(index, dataset.documentCount);
            const std::vector<StoredReply> replies = store::replies(db, layer, index);
            if (replies.empty())
                continue;
            const Text text = store::document(db, dataset.id, index).text;
            const std::vector<Range> parts = replies.back().call.stage.isEmpty()
                                                 ? std::vector{text.whole()}
                                                 : partsToSend(text, run.plan.settings, dataset.ontology.structure);
            std::vector<Annotation> annotations;
            for (size_t i = 0; i < parts.size(); ++i) {
                const auto latest = std::find_if(replies.rbegin(), replies.rend(), [&](const StoredReply& each) {
                    return each.call.stage == stageOf(parts, i);
                });
                if (latest != replies.rend())
                    annotations.push_back(readInlineReply(latest->reply, run.plan, Text(text.slice(parts[i])),
                                                          dataset.ontology, progress));
            }
            if (annotations.size() == parts.size())
                store::putRunResult(db, layer, index, joinParts(parts, annotations));
        }
    }

    Prompt promptOfCall(const RunPlan& plan, const ModelCall& call, const Text& text,
                        const Ontology& ontology) const override
    {
        Prompt prompt = inlinePrompt(plan, text, call.stage.isEmpty() ? text.whole() : Range(), ontology);
        if (!call.stage.isEmpty())
            prompt.user = call.prompt.user;
        return prompt;
    }

protected:
    Json ownSettings(const RunSettings& settings) const override
    {
        return {{"forced_copy", settings.forcedCopy}, {"cut_at", settings.cutAt}};
    }

    Estimate estimateRequests(const RunPlan& plan, const TextSize& size) const override
    {
        const qint64 count = std::ssize(plan.documents) + plan.chunkCount;
        return {count, count * estimateTokens(plan.systemPrompt + plan.userTemplate) + size.tokens,
                size.tokens * 6 / 5};
    }

    std::vector<Range> unitsOf(const RunContext& context) const override
    {
        std::vector<Range> units;
        units.reserve(context.open.size());
        for (const DocumentIndex document : context.open)
            units.push_back({document, document + 1});
        return units;
    }

    std::vector<Annotation> annotate(ModelExecution& execution, Range unit) const override
    {
        const Text text = execution.documents(unit).front().text;
        const RunPlan& plan = execution.plan();
        const Ontology& ontology = execution.ontology();
        const std::vector<Range> parts = partsToSend(text, plan.settings, ontology.structure);
        std::vector<Annotation> annotations(parts.size());
        execution.threads().forEach(int(parts.size()), [&](int i) {
            // A reply that has arrived is paid for, so cancelling does not reach its alignment.
            const auto read = [&](const ChatReply& reply) {
                return readInlineReply(reply, plan, Text(text.slice(parts[i])), ontology, Progress());
            };
            annotations[i] = read(
                execution.ask({unit.start, unit.start, stageOf(parts, i), inlinePrompt(plan, text, parts[i], ontology)},
                              [&](const ChatReply& stored) { return read(stored).state == State::Finished; }));
        });
        return {joinParts(parts, annotations)};
    }
};

class ZeroShotMethod : public InlineMethod {
    QString name() const override { return u"zero-shot"_s; }
    QString title() const override { return tr("Zero-shot: the labels' names"); }
    bool showsDefinitions() const override { return false; }
};

class DefinitionsMethod : public InlineMethod {
    QString name() const override { return u"definitions"_s; }
    QString title() const override { return tr("Definitions: what each label means"); }
};

class FewShotMethod : public InlineMethod {
    QString name() const override { return u"few-shot"_s; }
    QString title() const override { return tr("Few-shot: definitions and examples"); }
    bool showsExamples(const RunSettings& /*settings*/) const override { return true; }
};

} // namespace

const RunMethod& zeroShotMethod()
{
    static const ZeroShotMethod method;
    return method;
}

const RunMethod& definitionsMethod()
{
    static const DefinitionsMethod method;
    return method;
}

const RunMethod& fewShotMethod()
{
    static const FewShotMethod method;
    return method;
}

} // namespace spanbench
