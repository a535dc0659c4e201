#pragma once

#include "ui/shared/Workspace.h"

#include <vector>

namespace spanbench::ui {

struct WorkspaceEntry {
    /// The id of the action that shows it.
    const char* action;
    Workspace* (*make)(const ProjectContext& context);
    /// An annotator's packet has it too.
    bool inPackets = false;
};

/// In the order of their tabs.
const std::vector<WorkspaceEntry>& workspaces();

} // namespace spanbench::ui
