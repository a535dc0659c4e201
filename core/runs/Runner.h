#pragma once

#include "core/runs/RunStore.h"
#include "core/runs/method/RunOptions.h"

namespace spanbench {

/// Sends a run's open documents and blocks until that ends. The file records each reply as it arrives.
/// Cancelling drops the requests in flight; pausing waits for them, since they are paid for.
Run executeRun(Database& db, LayerId layer, const RunOptions& options, Progress& progress);

/// Whether any process is working on the run.
bool isRunActive(const QString& projectPath, LayerId layer);

/// Makes the spans again from the stored replies, with no request.
void realignRun(Database& db, LayerId layer, Progress& progress);

} // namespace spanbench
