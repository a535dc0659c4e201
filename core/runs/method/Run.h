#pragma once

#include "core/runs/method/RunPlan.h"

namespace spanbench {

/// How a run last ended. The numbers are stored in project files.
enum class RunEnding {
    /// It is running, or the program ended while it was.
    Open = 0,
    Finished = 1,
    Paused = 2,
    Cancelled = 3,
    /// By a fault that the message names.
    Stopped = 4,
};

struct Run {
    Layer layer;
    RunPlan plan; // without its documents, which are those that the layer lists
    RunEnding ending = RunEnding::Open;
    QString message;
};

struct RunTotals {
    StateCounts states;
    qint64 requests = 0;
    TokenUsage usage;
    QStringList models;     // that answered
    QStringList parameters; // that they were sent
    qint64 reused = 0;      // replies taken from the store, which the counts above leave out
    TokenUsage reusedUsage;
};

} // namespace spanbench
