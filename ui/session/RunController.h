#pragma once

#include "core/llm/Keys.h"
#include "core/runs/Runner.h"

#include <QObject>

#include <thread>

class QWidget;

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
        QString note; // what goes on in place of documents
    };

    /// Its questions are asked over `window`.
    RunController(Session& session, Keys& keys, QWidget* window);
    /// Cancels the runs, which can be resumed later.
    ~RunController() override;

    Keys& keys() const { return m_keys; }

    /// Also resumes. It asks first if text would go to a new host, or if a stored command would run.
    void start(LayerId layer, RunOptions::Work work = RunOptions::Unanswered);
    /// One after another, for as long as each finishes. They are `trusted` if the user has just seen their commands.
    void startInTurn(const QList<LayerId>& layers, bool trusted = true);
    int waitingCount() const { return int(m_waiting.size()); }
    void pause(LayerId layer);
    void cancel(LayerId layer);
    /// After asking.
    void forbidOtherHosts();

    std::optional<Activity> activity(LayerId layer) const;
    /// The active run that was started last, or 0.
    LayerId latestActive() const;

signals:
    void changed();
    void ended(const spanbench::Run& run);

private:
    struct Worker {
        Progress control;
        Activity activity;
        std::jthread thread;
    };

    void launch(const Run& stored, RunOptions::Work work);
    void work(LayerId layer, RunOptions options, Progress& control, const QString& path);
    void finish(LayerId layer, const Result<Run>& result);

    Session& m_session;
    Keys& m_keys;
    std::map<LayerId, Worker> m_workers;
    QWidget* m_window;
    QList<LayerId> m_waiting;
    QSet<LayerId> m_trusted;
};

} // namespace spanbench::ui
