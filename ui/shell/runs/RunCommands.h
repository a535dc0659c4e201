#pragma once

#include "core/project/Running.h"
#include "ui/session/RunController.h"
#include "ui/session/Session.h"
#include "ui/shared/ProjectContext.h"

namespace spanbench::ui {

class Banner;
class RunStrip;

/// The Run menu: starts, pauses and mends runs, and tells the user how they end.
class RunCommands : public QObject {
    Q_OBJECT

public:
    /// `runInView` gives the run that the user is looking at, or 0. It offers at once to resume a run that the
    /// program's last end cut off.
    RunCommands(QWidget* window, const ProjectContext& context, Banner& banner, RunStrip& strip,
                const std::function<LayerId()>& runInView);

private:
    void offerInterrupted();
    void setUp();
    void begin(const std::vector<RunPlan>& plans);
    void prepareAndStart(const std::vector<RunRequest>& requests);
    void runDictionary();
    void announceEnd(const Run& run);

    QWidget* m_window;
    ProjectContext m_context;
    Session& m_session;
    RunController& m_runs;
    Banner& m_banner;
};

} // namespace spanbench::ui
