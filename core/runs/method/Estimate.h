#pragma once

#include "core/runs/method/Run.h"

namespace spanbench {

/// A rough forecast, from the length of the texts. Reasoning is not in it, and can multiply the output.
struct Estimate {
    qint64 requests = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    double cost = 0;

    void add(const Estimate& other);
    Estimate times(int count) const
    {
        return {requests * count, inputTokens * count, outputTokens * count, cost * count};
    }
    QString text() const;
};

/// What a run has really used.
QString describeUsage(const RunTotals& totals, const ModelSettings& model);

} // namespace spanbench
