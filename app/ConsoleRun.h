#pragma once

#include "app/Command.h"
#include "core/runs/Runner.h"

namespace spanbench::cli {

/// The run that sends this plan's requests, resumed or new. An empty name is made from the settings.
LayerId openRun(Database& db, const RunPlan& plan, const QString& name, const Console& console);
/// With progress on standard error. Ctrl+C ends it in order.
Run executeInConsole(Database& db, LayerId layer, RunOptions::Work work, const Console& console);

} // namespace spanbench::cli
