#pragma once

#include "app/Command.h"
#include "core/base/Error.h"
#include "core/llm/Keys.h"
#include "core/model/Layer.h"
#include "core/project/Project.h"
#include "core/runs/method/Run.h"
#include "core/runs/method/RunOptions.h"

namespace spanbench::cli {

/// While it lives, Ctrl+C cancels its progress.
class Interruptible {
public:
    Interruptible();
    ~Interruptible();
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

    Progress& progress() { return m_progress; }

private:
    Progress m_progress;
    void (*m_previous)(int);
};

/// Finds the model's key, and says where the text goes if that is another machine.
FoundKey prepareToAsk(const Project& project, const RunSettings& settings, const Console& console);

/// With progress on standard error. Ctrl+C ends it in order.
Run executeInConsole(Project& project, LayerId layer, RunOptions::Work work, const Console& console);
/// Warns if any of a run's replies came from another model than was asked for.
void remarkOtherModel(const Project& project, LayerId layer, const Console& console);
/// Why a run did not finish, to be thrown.
Error unfinishedRunError(const Run& run, const QString& message);

} // namespace spanbench::cli
