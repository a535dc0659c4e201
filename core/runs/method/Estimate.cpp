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
    QString text = tr("%1 input and %2 output tokens in %3")
                       .arg(grouped(totals.inputTokens), grouped(totals.outputTokens),
                            tr("%Ln request(s)", nullptr, totals.requests));
    if (model.inputPrice + model.outputPrice > 0)
        text += tr(", for %1").arg(costText(model.costOf(totals.inputTokens, totals.outputTokens)));
    if (totals.reused > 0)
        text += tr(", and %Ln stored replies", nullptr, totals.reused);
    return text;
}

} // namespace spanbench
