#pragma once

#include "core/runs/RunPlan.h"
#include "core/store/Annotations.h"

#include <QSet>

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
    qint64 reused = 0;      // replies taken from the store, which the counts above leave out
    qint64 reusedInputTokens = 0;
    qint64 reusedOutputTokens = 0;
};

/// One request of a run.
struct Call {
    DocumentIndex first = 0;
    DocumentIndex last = 0;
    QString stage; // empty outside the agents
    Prompt prompt;
};

struct StoredReply {
    LayerId layer = 0;
    Call call; // of its prompt, only an agent's user message is stored
    ChatReply reply;
    bool reused = false;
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

std::vector<DocumentIndex> listedDocuments(Database& db, LayerId layer);
/// A failure does not replace the spans that an earlier, partial reply gave.
void putRunResult(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation);

void saveReply(Database& db, const StoredReply& stored, const QByteArray& request);
/// Those that concern a document, oldest first.
std::vector<StoredReply> replies(Database& db, LayerId layer, DocumentIndex document);
/// The latest answer to a request, preferring one that this run got for this document.
std::optional<StoredReply> findReply(Database& db, const QByteArray& request, LayerId layer, DocumentIndex document);
/// Those with a request that has not been answered since it failed.
QSet<DocumentIndex> unansweredDocuments(Database& db, LayerId layer);

} // namespace store
} // namespace spanbench
