#pragma once

#include "core/base/Progress.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <optional>

class QThreadPool;

namespace spanbench::ui {

/// Far larger than the number of cores, so that runs and syncs, which wait on the network, never hold up a score.
QThreadPool& jobPool();

/// The one way to work off the GUI thread: one piece of work at a time. Starting another, or destroying the Job,
/// cancels the work and drops its result, so the work must hold values only.
class Job {
public:
    using Failed = std::function<void(const Error&)>;

    /// Errors are reported from `owner`, which must outlive the Job.
    explicit Job(QObject* owner) : m_owner(owner) {}
    ~Job() { abandon(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` takes a Progress. On the GUI thread, `done` then gets its value, if it has one. If it throws, `failed`
    /// gets the error; without `failed`, that is reported.
    template <class Work, class Done>
    void start(Work work, Done done, const Failed& failed = {})
    {
        using Value = std::invoke_result_t<Work, Progress&>;
        if constexpr (std::is_void_v<Value>) {
            launch(std::move(work), std::move(done), failed);
        } else {
            const auto value = std::make_shared<std::optional<Value>>();
            launch([work = std::move(work), value](Progress& progress) { value->emplace(work(progress)); },
                   [done = std::move(done), value] { done(std::move(**value)); }, failed);
        }
    }

    bool isRunning() const { return m_watcher != nullptr; }
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }
    /// These ask the work to stop; its end is still handled.
    void cancel();
    void pause();
    void abandon();
    /// For work that must have let go of its file, or of its owner, before anything else happens.
    void abandonAndWait();

private:
    void launch(std::function<void(Progress&)> work, std::function<void()> done, Failed failed);

    QObject* m_owner;
    std::shared_ptr<Progress> m_progress;
    QFutureWatcher<void>* m_watcher = nullptr;
};

} // namespace spanbench::ui
