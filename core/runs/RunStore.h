#pragma once

#include "core/runs/RunPlan.h"
#include "core/store/Annotations.h"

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
    store::StateCounts states;
    qint64 requests = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    QStringList models;     // that answered
    QStringList parameters; // that they were sent
};

namespace store {

/// Makes the run's layer, with each of its documents untouched. An empty name is made from the settings.
LayerId createRun(Database& db, const RunPlan& plan, const QString& name = {});
std::optional<Run> run(Database& db, LayerId layer);
QList<Run> runs(Database& db, DatasetId dataset);
/// The latest run that sends the very requests of this plan.
std::optional<LayerId> findSameRun(Database& db, const RunPlan& plan);
void setRunEnding(Database& db, LayerId layer, RunEnding ending, const QString& message = {});
/// For the settings that may change between the sittings of a run.
void updateRunSettings(Database& db, LayerId layer, const RunSettings& settings);
RunTotals runTotals(Database& db, LayerId layer);

/// The reply and the spans made from it, in one transaction.
void saveReply(Database& db, LayerId layer, DocumentIndex document, const ChatReply& reply,
               const Annotation& annotation);
std::optional<ChatReply> latestReply(Database& db, LayerId layer, DocumentIndex document);

} // namespace store
} // namespace spanbench
