#pragma once

#include "core/base/Progress.h"
#include "core/team/server/SyncExchange.h"

#include <functional>
#include <thread>

namespace spanbench {

class Database;
class Postgres;

struct SyncState {
    bool online = false;
    int waiting = 0;
    QString cause; // of being offline; empty before the first try has ended

    /// "Synced", "3 waiting" or "Offline: …"
    QString text() const;
    bool operator==(const SyncState&) const = default;
};

/// Keeps a project in step with its server from a thread of its own, and connects again after any fault.
class SyncLoop {
public:
    /// Called on that thread.
    using Listener = std::function<void(const SyncState&, const SyncNews&)>;

    SyncLoop(const QString& project, const QString& connection, Listener listener);
    ~SyncLoop();
    SyncLoop(const SyncLoop&) = delete;
    SyncLoop& operator=(const SyncLoop&) = delete;

private:
    void run(const QString& project, const QString& connection);
    void serve(Database& db, Postgres& server);
    void report(const SyncState& state, const SyncNews& news = {});

    Listener m_listener;
    Progress m_progress;
    SyncState m_state;
    std::jthread m_thread;
};

} // namespace spanbench
