#pragma once

#include "core/model/ServerLink.h"

namespace spanbench {

class Postgres;

/// How far the server has come, as one transaction sees it.
struct ServerProgress {
    /// It no longer has all that it had at the last sync.
    bool wentBack = false;
    /// Where the next pull starts.
    qint64 cursor = 0;
    QString receipt;
};

ServerProgress serverProgress(Postgres& server, const ServerLink& link);
/// For the transaction that is under way.
QString writeReceipt(Postgres& server);

} // namespace spanbench
