#include "ui/foundation/Job.h"

#include "ui/foundation/Dispatch.h"

#include <QtConcurrentRun>

#include <QCoreApplication>
#include <QThreadPool>

namespace spanbench::ui {

QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(64);
        return made;
    }();
    return *pool;
}

void Job::cancel()
{
    if (m_progress)
        m_progress->cancel();
}

void Job::pause()
{
    if (m_progress)
        m_progress->pause();
}

void Job::abandonAndWait()
{
    cancel();
    if (m_watcher)
        m_watcher->waitForFinished();
    abandon();
}

void Job::abandon()
{
    cancel();
    delete std::exchange(m_watcher, nullptr);
}

void Job::launch(std::function<void(Progress&)> work, std::function<void()> done, Failed failed)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    m_watcher = new QFutureWatcher<void>;
    const auto failure = std::make_shared<std::optional<Error>>();
    const auto conclude = [this, failure, done = std::move(done), failed = std::move(failed)] {
        // The handlers may start this Job again, or destroy it.
        std::exchange(m_watcher, nullptr)->deleteLater();
        if (!*failure)
            dispatch(m_owner, done);
        else if (failed)
            dispatch(m_owner, [&] { failed(**failure); });
        else
            reportError(m_owner, **failure);
    };
    QObject::connect(m_watcher, &QFutureWatcher<void>::finished, m_watcher, conclude);
    m_watcher->setFuture(QtConcurrent::run(&jobPool(), [work = std::move(work), failure, progress = m_progress] {
        if (const auto result = attempt([&] { work(*progress); }); !result)
            *failure = result.failure();
    }));
}

} // namespace spanbench::ui
