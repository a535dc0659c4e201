#pragma once

#include "core/base/Strings.h"
#include "core/model/Consent.h"

namespace spanbench {

class Database;

namespace store {

bool isPrivate(Database& db);
/// Whether the project's text may go to a host. An empty one is this machine, which needs no consent.
Consent consentFor(Database& db, const QString& host);
void allowHost(Database& db, const QString& host);
/// For good.
void forbidOtherHosts(Database& db);
void refuseForbiddenHost(Database& db, const QString& host);

} // namespace store

} // namespace spanbench
