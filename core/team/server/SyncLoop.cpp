#include "core/team/server/SyncLoop.h"

#include "core/base/Log.h"
#include "core/store/Database.h"
#include "core/store/ServerLink.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Sync.h"

#include <QDeadlineTimer>
#include <QThread>
#include <algorithm>

namespace spanbench {

QString SyncState::text() const
{
    const QString count = tr("%1 waiting").arg(grouped(waiting));
    if (online)
        return waiting == 0 ? tr("Synced") : count;
    return cause.isEmpty() ? tr("Connecting…")
           : waiting == 0  ? tr("Offline: %1").arg(cause)
                           : tr("Offline, %1: %2").arg(count, cause);
}

namespace {

class SyncLoop {
public:
    SyncLoop(const SyncListener& listener, Progress& progress) : m_listener(listener), m_progress(progress) {}

    void run(Database& db, const QString& connection);

private:
    void serve(Database& db, Postgres& server);
    void report(const SyncState& state, const SyncNews& news = {});

    const SyncListener& m_listener;
    Progress& m_progress;
    SyncState m_state;
};

void SyncLoop::report(const SyncState& state, const SyncNews& news)
{
    if (std::exchange(m_state, state) != state || news.received() > 0 || news.catalog || news.verdicts ||
        news.serverRestored || !news.problems.isEmpty())
        m_listener(state, news);
}

void SyncLoop::run(Database& db, const QString& connection)
{
    for (int pause = 250; !m_progress.isCancelled(); pause = std::min(pause * 2, 8000)) {
        const auto ended = attempt([&] {
            Postgres server(connection, m_progress);
            serve(db, server);
        });
        pause = m_state.online ? 250 : pause;
        qCDebug(syncLog) << "disconnected:" << ended.failure().kindName() << "; pausing for" << pause << "ms";
        for (const QDeadlineTimer again(pause); !again.hasExpired() && !m_progress.isCancelled();
             QThread::msleep(100)) {
            const auto waiting = attempt([&] { return store::waitingCount(db); });
            report({false, waiting ? *waiting : 0, ended.error()});
        }
    }
}

void SyncLoop::serve(Database& db, Postgres& server)
{
    server.listen("spanbench");
    for (;;) {
        const SyncNews news = syncProject(db, server, m_progress);
        report({true, store::waitingCount(db)}, news);
        QList<QByteArray> own;
        for (Query rows = db.query("SELECT uid FROM layers WHERE EXISTS (SELECT 1 FROM rounds WHERE packet)");
             rows.next();)
            own << rows.blob(0).toHex();
        const auto concernsUs = [&](const QByteArray& notice) {
            return own.isEmpty() || notice.isEmpty() || own.contains(notice);
        };
        // The timer covers rows that were written without a notice.
        for (const QDeadlineTimer anyway(20'000); !anyway.hasExpired();) {
            const QList<QByteArray> notices = server.notifications(100);
            report({true, store::waitingCount(db)});
            if (m_state.waiting > 0 || std::ranges::any_of(notices, concernsUs))
                break;
        }
    }
}

} // namespace

void keepInSync(Database& db, const QString& connection, const SyncListener& listener, Progress& progress)
{
    SyncLoop(listener, progress).run(db, connection);
}

} // namespace spanbench
