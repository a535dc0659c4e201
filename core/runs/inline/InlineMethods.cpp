#include "core/runs/inline/InlineMethods.h"

#include "core/runs/inline/InlinePrompts.h"
#include "core/runs/inline/InlineRun.h"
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
        const Ontology ontology = store::dataset(db, plan.dataset).ontology;
        if (showsDefinitions())
            warnIfNoDefinitions(plan, ontology);
        if (plan.settings.forcedCopy &&
            (ontology.structure == Structure::WholeDocument || !canForceCopy(plan.settings.model)))
            throw Error(Error::BadInput,
                        tr("The forced copy needs spans within the text, and llama.cpp: a local model, or its "
                           "OpenAI-compatible address."));
        planInlinePrompts(plan, ontology, templates, mainTemplate(),
                          showsExamples() ? examplesText(db, plan, examples, templates, progress) : QString());
    }

    QString preview(const RunPlan& plan, const Text& text, const Ontology& ontology) const override
    {
        return promptText(inlinePrompt(plan, text, ontology));
    }

    void realign(Database& db, const Run& run, Progress& progress) const override
    {
        const LayerId layer = run.layer.id;
        const Dataset dataset = store::dataset(db, run.layer.dataset);
        for (const DocumentIndex index : store::listedDocuments(db, layer)) {
            progress.report(index, dataset.documentCount);
            if (const auto replies = store::replies(db, layer, index); !replies.empty())
                store::putRunResult(db, layer, index,
                                    readInlineReply(replies.back().reply, run.plan,
                                                    store::document(db, dataset.id, index).text, dataset.ontology,
                                                    progress));
        }
    }

    Prompt promptOfCall(const RunPlan& plan, const ModelCall& /*call*/, const Text& text,
                        const Ontology& ontology) const override
    {
        return inlinePrompt(plan, text, ontology);
    }

protected:
    virtual bool showsDefinitions() const { return true; }
    virtual bool showsExamples() const { return false; }

    Json ownSettings(const RunSettings& settings) const override { return {{"forced_copy", settings.forcedCopy}}; }

    Estimate estimateRequests(const RunPlan& plan, const TextSize& size) const override
    {
        const qint64 count = std::ssize(plan.documents);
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
        // A reply that has arrived is paid for, so cancelling does not reach its alignment.
        const auto read = [&](const ChatReply& reply) {
            return readInlineReply(reply, execution.plan(), text, execution.ontology(), Progress());
        };
        const ChatReply reply =
            execution.ask({unit.start, unit.start, {}, inlinePrompt(execution.plan(), text, execution.ontology())},
                          [&](const ChatReply& stored) { return read(stored).state == State::Finished; });
        return {read(reply)};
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
    QString title() const override { return tr("Few-shot: definitions and 3 examples"); }
    bool showsExamples() const override { return true; }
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
