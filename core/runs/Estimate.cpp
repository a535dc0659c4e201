#include "core/runs/Estimate.h"

#include "core/store/Documents.h"

namespace spanbench {

void Estimate::add(const Estimate& other)
{
    requests += other.requests;
    inputTokens += other.inputTokens;
    outputTokens += other.outputTokens;
    cost += other.cost;
}

QString Estimate::text() const
{
    return tr("About %1, with %2 tokens in and %3 out%4.")
        .arg(counted(requests, tr("%1 request"), tr("%1 requests")), grouped(inputTokens), grouped(outputTokens),
             cost > 0 ? tr(", for %1").arg(costText(cost)) : QString());
}

Estimate estimateRun(Database& db, const RunPlan& plan, Progress& progress)
{
    constexpr size_t mostRead = 200;
    if (plan.settings.isTagger() || plan.documents.empty())
        return {};
    qint64 read = 0;
    qint64 tokens = 0;
    qint64 characters = 0;
    for (size_t i = 0; i < plan.documents.size(); i += plan.documents.size() / mostRead + 1, ++read) {
        progress.throwIfCancelled();
        const Text text = store::document(db, plan.dataset, plan.documents[i]).text;
        tokens += estimateTokens(text.string());
        characters += text.length();
    }
    const qint64 count = std::ssize(plan.documents);
    const qint64 text = tokens * count / read;
    const qint64 fixed = estimateTokens(plan.systemPrompt + plan.userTemplate);
    Estimate estimate{count, count * fixed + text, text * 6 / 5};
    if (!plan.settings.isInline()) {
        // One entity in 15 tokens is assumed, a verification for every chunk, and a correction for every other.
        const qint64 chunks = plan.chunkCount;
        const qint64 entities = text / 15;
        const qint64 context =
            (chunks - plan.passageCount) * 2 * plan.settings.agents.context * tokens / std::max<qint64>(1, characters);
        estimate = {chunks * 5 / 2,
                    chunks * (fixed + estimateTokens(plan.verifyPrompt) + estimateTokens(plan.correctPrompt) / 2) +
                        text + context + entities * 110,
                    chunks * 30 + entities * 55};
    }
    estimate.cost = plan.settings.model.costOf(estimate.inputTokens, estimate.outputTokens);
    return estimate;
}

QString describeUsage(const RunTotals& totals, const ModelSettings& model)
{
    QString text = tr("%1 input and %2 output tokens in %3")
                       .arg(grouped(totals.inputTokens), grouped(totals.outputTokens),
                            counted(totals.requests, tr("%1 request"), tr("%1 requests")));
    if (model.inputPrice + model.outputPrice > 0)
        text += tr(", for %1").arg(costText(model.costOf(totals.inputTokens, totals.outputTokens)));
    if (totals.reused > 0)
        text += counted(totals.reused, tr(", and %1 stored reply"), tr(", and %1 stored replies"));
    return text;
}

} // namespace spanbench
