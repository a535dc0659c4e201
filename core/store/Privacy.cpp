#include "core/store/Privacy.h"

#include "core/store/Database.h"

namespace spanbench {

bool store::isPrivate(Database& db)
{
    return db.scalar("SELECT private FROM project") != 0;
}

Consent store::consentFor(Database& db, const QString& host)
{
    if (host.isEmpty())
        return Consent::Given;
    if (isPrivate(db))
        return Consent::Forbidden;
    return db.scalar("SELECT 1 FROM allowed_hosts WHERE host = ?", host) ? Consent::Given : Consent::NotAsked;
}

void store::allowHost(Database& db, const QString& host)
{
    db.run("INSERT OR IGNORE INTO allowed_hosts VALUES (?)", host);
}

void store::forbidOtherHosts(Database& db)
{
    db.run("UPDATE project SET private = 1");
}

void store::refuseForbiddenHost(Database& db, const QString& host)
{
    if (consentFor(db, host) == Consent::Forbidden)
        throw forbiddenHostError(host);
}

} // namespace spanbench
