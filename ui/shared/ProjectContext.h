#pragma once

#include "ui/foundation/Actions.h"
#include "ui/foundation/Preferences.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/shared/Navigator.h"

namespace spanbench::ui {

/// What the parts of an open project's window work with. All of it outlives them.
struct ProjectContext {
    Session& session;
    Actions& actions;
    Preferences& preferences;
    RunController& runs;
    Navigator& navigator;
};

} // namespace spanbench::ui
