#pragma once

#include "core/runs/Runner.h"

#include <QObject>

namespace spanbench::ui {

class Actions;
class Banner;
class Preferences;
class RunController;
class RunStrip;
class Session;

/// The Run menu: starts, pauses and mends runs, and tells the user how they end.
class RunCommands : public QObject {
    Q_OBJECT
public:
    struct Surroundings {
        QWidget* window;
        Session& session;
        Actions& actions;
        Preferences& preferences;
        Banner& banner;
        RunController& runs;
        RunStrip& strip;
        /// The run that the user is looking at, or 0.
        std::function<LayerId()> runInView;
    };

    explicit RunCommands(Surroundings surroundings);

    /// Offers to resume a run that the program's last end cut off.
    void offerInterrupted();
    void changeServer(LayerId layer);

signals:
    void layerMade(spanbench::LayerId layer);
    void reported(const QString& status);

private:
    std::optional<Run> target() const;
    void setUp();
    void begin(const std::vector<RunPlan>& plans);
    void create(const std::vector<RunPlan>& plans);
    void runDictionary();
    void announceEnd(const Run& run);
    void resume(LayerId layer, RunOptions::Work work);

    Surroundings m_around;
};

} // namespace spanbench::ui
