#pragma once

#include "core/llm/Keys.h"
#include "core/model/Layer.h"
#include "core/project/Running.h"
#include "core/runs/method/Run.h"
#include "core/runs/method/RunOptions.h"
#include "ui/foundation/Job.h"

#include <QObject>

#include <thread>

class QWidget;

namespace spanbench::ui {

class Session;

/// The runs that this window is working on, each as a Job.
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

    /// These ask first if text would go to a new host, or if a stored command would run. A layer that is no run is
    /// left alone.
    void resume(LayerId layer, RunOptions::Work work = RunOptions::Unanswered);
    /// One after another, for as long as each finishes. They are `trusted` if the user has just seen their commands.
    void startInTurn(const QList<LayerId>& layers, bool trusted = true);
    int waitingCount() const { return m_queue.waitingCount(); }
    void pause(LayerId layer);
    void cancel(LayerId layer);
    /// Asks whether the project's text may go to that host, and goes on with `then` if so.
    void askToSend(const QString& host, const std::function<void()>& then);
    /// After asking.
    void forbidOtherHosts();

    std::optional<Activity> activity(LayerId layer) const;
    /// The active run that was started last, or 0.
    LayerId latestActive() const;

signals:
    void changed();
    void resumed();
    void ended(const spanbench::Run& run);

private:
    struct Worker {
        explicit Worker(QObject* owner) : job(owner) {}

        Job job;
        Activity activity;
        /// Remembered, since the job starts only once the key is found.
        bool cancelled = false;
    };

    void start(LayerId layer, RunOptions::Work work = RunOptions::Unanswered);
    void holdAndAsk(LayerId layer, RunOptions::Work work, const QString& host);
    void launch(LayerId layer, RunOptions::Work work, const RunSettings& settings, const QString& key);
    void follow(LayerId layer, const RunProgress& progress);
    void forget(LayerId layer);

    Session& m_session;
    Keys& m_keys;
    std::map<LayerId, Worker> m_workers;
    QWidget* m_window;
    RunQueue m_queue;
    QSet<LayerId> m_trusted;
};

} // namespace spanbench::ui
