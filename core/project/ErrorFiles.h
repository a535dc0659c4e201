#pragma once

#include "core/analysis/Analysis.h"
#include "core/project/Project.h"

namespace spanbench {

/// A row for each error, in the order of the documents: as CSV if `path` ends so, and else as JSONL. Gives their
/// number.
qint64 writeErrors(const Project& project, const AnalysisRequest& request, const QString& path, Progress& progress);

} // namespace spanbench
