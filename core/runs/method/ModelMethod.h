#pragma once

#include "core/runs/method/RunMethod.h"

namespace spanbench {

class ModelExecution;

/// The base of the methods that ask a language model. It starts a local server where one is needed, and gives them
/// stored replies, retries, caps and concurrency.
class ModelMethod : public RunMethod {
public:
    bool asksModel() const final { return true; }
    Estimate estimate(Database& db, const RunPlan& plan, Progress& progress) const final;
    RunOutcome execute(const RunContext& context) const final;
    QStringList describe(const RunSettings& settings, const RunTotals& totals) const override;

protected:
    /// Measured on a part of a plan's documents.
    struct TextSize {
        qint64 sampledTokens = 0;
        qint64 sampledCharacters = 0;
        /// Projected to all the documents.
        qint64 tokens = 0;
    };

    /// The dataset's ontology as the plan's prompt words it.
    static Ontology ontologyForPrompt(Database& db, const RunPlan& plan, Progress& progress);
    static void warnIfNoDefinitions(RunPlan& plan, const Ontology& ontology);

    /// Without the cost.
    virtual Estimate estimateRequests(const RunPlan& plan, const TextSize& size) const = 0;
    /// The ranges of documents that are annotated together. They cover the open ones.
    virtual std::vector<Range> unitsOf(const RunContext& context) const = 0;
    /// An annotation for each document of the unit. Called on several threads at once.
    virtual std::vector<Annotation> annotate(ModelExecution& execution, Range unit) const = 0;
};

} // namespace spanbench
