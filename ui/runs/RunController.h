#pragma once

#include "core/llm/Keys.h"
#include "core/runs/Runner.h"

#include <QObject>

#include <thread>

namespace spanbench::ui {

class Session;

/// The runs that this window is working on, each on a thread of its own.
class RunController : public QObject {
    Q_OBJECT
public:
    struct Activity {
        int done = 0;
        int total = 0;
        bool pausing = false;
    };

    RunController(Session& session, Keys& keys);
    /// Cancels the runs, which can be resumed later.
    ~RunController() override;

    Keys& keys() const { return m_keys; }

    /// Also resumes.
    void start(LayerId layer, RunOptions::Work work = RunOptions::Unanswered);
    void pause(LayerId layer);
    void cancel(LayerId layer);

    std::optional<Activity> activity(LayerId layer) const;
    /// The active run that was started last, or 0.
    LayerId latestActive() const;

signals:
    void changed();
    void ended(const spanbench::Run& run);

private:
    struct Worker {
        RunControl control;
        Activity activity;
        std::jthread thread;
    };

    void work(LayerId layer, RunOptions options, RunControl& control, const QString& path);
    void finish(LayerId layer, const Result<Run>& result);

    Session& m_session;
    Keys& m_keys;
    std::map<LayerId, Worker> m_workers;
};

} // namespace spanbench::ui
