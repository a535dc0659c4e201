#pragma once

#include "core/base/Progress.h"
#include "core/team/server/SyncNews.h"

#include <functional>

namespace spanbench {

class Database;

struct SyncState {
    bool online = false;
    int waiting = 0;
    QString cause; // of being offline; empty before the first try has ended

    /// "Synced", "3 waiting" or "Offline: …"
    QString text() const;
    bool operator==(const SyncState&) const = default;
};

using SyncListener = std::function<void(const SyncState&, const SyncNews&)>;

/// Keeps a project in step with its server until `progress` is cancelled, and connects again after any fault. Tells
/// `listener`, on this thread, whenever the state changes or a sync brings something.
void keepInSync(Database& db, const QString& connection, const SyncListener& listener, Progress& progress);

} // namespace spanbench
