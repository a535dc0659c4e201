#include "core/team/server/SyncExchange.h"

#include "core/base/Progress.h"
#include "core/store/Database.h"
#include "core/team/server/Postgres.h"

namespace spanbench {

bool SyncExchange::isKnown(const QByteArray& uid) const
{
    return db.scalar("SELECT 1 FROM team_known WHERE uid = ?", uid) != 0;
}

bool SyncExchange::isWaiting(OutboxKind kind, qint64 key) const
{
    return db.scalar("SELECT 1 FROM outbox WHERE kind = ? AND key = ?", kind, key) != 0;
}

} // namespace spanbench
