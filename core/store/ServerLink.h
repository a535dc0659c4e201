#pragma once

#include "core/model/ServerLink.h"
#include "core/store/Database.h"

namespace spanbench::store {

std::optional<ServerLink> link(Database& db);
/// From now on, triggers put every change in the outbox, whichever window or command makes it.
/// `connection` must hold no password.
void saveLink(Database& db, const QString& connection);
void removeLink(Database& db);
/// Makes the next sync send and fetch everything, which doubles nothing.
void resyncAll(Database& db);
/// How many things wait to be sent.
int waitingCount(Database& db);

} // namespace spanbench::store
