#include "ui/foundation/Job.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

namespace spanbench::ui {

QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::max(8, QThread::idealThreadCount()));
        return made;
    }();
    return *pool;
}

void Job::cancel()
{
    if (m_progress)
        m_progress->cancel();
}

void Job::abandon()
{
    cancel();
    delete std::exchange(m_watcher, nullptr);
}

void Job::launch(const std::function<void(Progress&)>& work, const std::function<void()>& done)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    m_watcher = new QFutureWatcher<void>;
    QObject::connect(m_watcher, &QFutureWatcher<void>::finished, m_watcher, [this, done] {
        // `done` may start this Job again, or destroy it.
        std::exchange(m_watcher, nullptr)->deleteLater();
        done();
    });
    m_watcher->setFuture(QtConcurrent::run(&jobPool(), [work, progress = m_progress] { work(*progress); }));
}

} // namespace spanbench::ui
