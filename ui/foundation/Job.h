#pragma once

#include "core/base/Progress.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

class QThreadPool;

namespace spanbench::ui {

/// Larger than the number of cores, so that a wait on the network never holds up a score.
QThreadPool& jobPool();

/// One piece of work at a time, off the GUI thread. Starting another, or destroying the Job, cancels the work and
/// drops its result, so the work must hold values only.
class Job {
public:
    Job() = default;
    ~Job() { abandon(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` takes a Progress; `done` gets its Result on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        using Value = std::conditional_t<std::is_void_v<std::invoke_result_t<Work, Progress&>>, std::monostate,
                                         std::invoke_result_t<Work, Progress&>>;
        const auto result = std::make_shared<std::optional<Result<Value>>>();
        launch([work, result](Progress& progress) { result->emplace(attempt([&] { return work(progress); })); },
               [done, result] { done(std::move(**result)); });
    }

    bool isRunning() const { return m_watcher != nullptr; }
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }
    /// Asks the work to stop; `done` is still called.
    void cancel();
    void abandon();

private:
    void launch(const std::function<void(Progress&)>& work, const std::function<void()>& done);

    std::shared_ptr<Progress> m_progress;
    QFutureWatcher<void>* m_watcher = nullptr;
};

} // namespace spanbench::ui
