#include "core/runs/method/Estimate.h"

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
        .arg(tr("%Ln request(s)", nullptr, requests), grouped(inputTokens), grouped(outputTokens),
             cost > 0 ? tr(", for %1").arg(costText(cost)) : QString());
}

QString describeUsage(const RunTotals& totals, const ModelSettings& model)
{
    const TokenUsage& usage = totals.usage;
    QString text =
        tr("%1 input and %2 output tokens in %3")
            .arg(grouped(usage.input), grouped(usage.output), tr("%Ln request(s)", nullptr, totals.requests));
    if (const QString parts = tokenPartsText(usage); !parts.isEmpty())
        text += u" (%1)"_s.arg(parts);
    if (const double cost = model.costOf(usage); cost > 0 || model.inputPrice + model.outputPrice > 0)
        text += tr(", for %1").arg(costText(cost));
    if (usage.cacheRead > 0 && model.inputPrice > 0 && !model.cacheReadPrice)
        text += tr(" if the cache is read at a tenth of the input price");
    if (totals.reused > 0)
        text += tr(", and %Ln stored replies", nullptr, totals.reused);
    return text;
}

} // namespace spanbench
