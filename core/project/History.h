#pragma once

#include "core/base/Progress.h"
#include "core/model/Edit.h"
#include "core/project/Project.h"

namespace spanbench {

/// One transaction and one step of undo. On disk when it returns.
Changes commitEdit(Project& project, const Edit& edit);
/// Plans and commits in one transaction, so that nobody can write in between, and `progress` can cancel to the last.
/// An edit that changes nothing is no step.
Changes commitPlanned(Project& project, const std::function<Edit()>& plan, const Progress* progress = nullptr);

/// An edit as undo or redo has just applied it.
struct HistoryStep {
    DatasetId dataset = 0;
    Edit edit;
};

/// These give nothing if no step is left. Each annotator of a round has steps of their own, under their layer; all
/// other steps are under 0.
Written<std::optional<HistoryStep>> undo(Project& project, LayerId annotator = 0);
Written<std::optional<HistoryStep>> redo(Project& project, LayerId annotator = 0);

} // namespace spanbench
