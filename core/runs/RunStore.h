#pragma once

#include "core/llm/StoredReply.h"
#include "core/runs/method/Run.h"

namespace spanbench {

class Database;

/// A proposal that is only being checked is no version yet.
enum class Versioning { SaveVersion, None };

/// Makes the run's layer, with each of its documents untouched. An empty name is made from the settings. Its prompt
/// becomes a version, and if it has test documents with gold, that counts as a look at them.
LayerId createRun(Database& db, const RunPlan& plan, const QString& name = {},
                  Versioning versioning = Versioning::SaveVersion);

std::optional<Run> loadRun(Database& db, LayerId layer);
QList<Run> loadRuns(Database& db, DatasetId dataset);
bool sendSameRequests(const RunPlan& a, const RunPlan& b);
/// The same but for their repeat or their training seed.
bool areRepeats(RunPlan a, RunPlan b);

/// The latest run that sends the very requests of this plan.
std::optional<LayerId> findSameRun(Database& db, const RunPlan& plan);
void setRunEnding(Database& db, LayerId layer, RunEnding ending, const QString& message = {});
/// For the settings that may change before a run is resumed.
void updateRunSettings(Database& db, LayerId layer, const RunSettings& settings);
RunTotals runTotals(Database& db, LayerId layer);
/// Those that concern a document, oldest first.
std::vector<StoredReply> loadReplies(Database& db, LayerId layer, DocumentIndex document);

} // namespace spanbench
