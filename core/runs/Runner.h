#pragma once

#include "core/llm/ChatClient.h"
#include "core/runs/RunStore.h"

#include <functional>

namespace spanbench {

struct RunOptions {
    enum Work {
        /// Documents for which no reply has come, so that none is paid for twice.
        Unanswered,
        /// Those too whose reply was refused, unusable or cut short.
        AlsoFailed,
    };

    Work work = Unanswered;
    QString key;
    RetryPolicy retries;
    /// Called at the start, after a step of the agents, and once each document is on disk: on any thread, one call at a
    /// time.
    std::function<void(std::optional<DocumentIndex> document, int done, int total)> progressed;
    /// What goes on before the first document, such as training; empty once that is over.
    std::function<void(const QString& message)> say = [](const QString&) {};
};

/// Sends a run's open documents and blocks until that ends. The file records each reply as it arrives.
/// Cancelling drops the requests in flight; pausing waits for them, since they are paid for.
Run executeRun(Database& db, LayerId layer, const RunOptions& options, Progress& control);

/// Whether any process is working on the run.
bool isRunActive(const QString& projectPath, LayerId layer);

/// Makes the spans again from the stored replies, with no request.
void realignRun(Database& db, LayerId layer, Progress& progress);

} // namespace spanbench
