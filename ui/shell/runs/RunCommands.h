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

    /// With `prompt`, the dialog starts from those settings, and the user stays where they are. Otherwise it starts
    /// from the last run and the dataset's latest prompt, and the run is shown in Compare.
    void setUp(const std::optional<RunSettings>& prompt = {});

private:
    void offerInterrupted();
    void begin(const std::vector<RunPlan>& plans);
    void prepareAndStart(const std::vector<RunRequest>& requests);
    void runDictionary();
    void announceEnd(const Run& run);

    QWidget* m_window;
    ProjectContext m_context;
    Session& m_session;
    RunController& m_runs;
    Banner& m_banner;
    bool m_showsRun = true;
};

} // namespace spanbench::ui
