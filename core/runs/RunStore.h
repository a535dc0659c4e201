#pragma once

#include "core/llm/StoredReply.h"
#include "core/runs/method/Run.h"

namespace spanbench {

class Database;

/// Makes the run's layer, with each of its documents untouched. An empty name is made from the settings.
LayerId createRun(Database& db, const RunPlan& plan, const QString& name = {});
std::optional<Run> loadRun(Database& db, LayerId layer);
QList<Run> loadRuns(Database& db, DatasetId dataset);
/// The latest run that sends the very requests of this plan.
std::optional<LayerId> findSameRun(Database& db, const RunPlan& plan);
void setRunEnding(Database& db, LayerId layer, RunEnding ending, const QString& message = {});
/// For the settings that may change before a run is resumed.
void updateRunSettings(Database& db, LayerId layer, const RunSettings& settings);
RunTotals runTotals(Database& db, LayerId layer);
/// Those that concern a document, oldest first.
std::vector<StoredReply> loadReplies(Database& db, LayerId layer, DocumentIndex document);

} // namespace spanbench
