#pragma once

#include "core/base/Progress.h"
#include "core/model/Dataset.h"

namespace spanbench {

class Database;

/// Makes the prompts and runs that `BASE.runs.json` lists, and answers their requests from `BASE.replies.jsonl`. All
/// else is as in any run. Throws if a prompt differs by one character from those that the replies were written for.
void addRecordedRuns(Database& db, DatasetId dataset, const QString& base, Progress& progress);

} // namespace spanbench
