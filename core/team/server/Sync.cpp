#include "core/team/server/Sync.h"

#include "core/base/Log.h"

#include "core/store/Catalog.h"
#include "core/store/Packets.h"
#include "core/store/Privacy.h"
#include "core/store/ProjectFile.h"
#include "core/store/ServerLink.h"

#include "core/store/Members.h"
#include "core/store/Rounds.h"
#include "core/team/Share.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/PullShare.h"
#include "core/team/server/ServerSchema.h"
#include "core/team/server/SyncExchange.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

namespace spanbench {

void setLink(Database& db, const QString& connection)
{
    store::saveLink(db, withoutSecrets(connection));
}

SyncNews syncProject(Database& db, Postgres& server, Progress& progress)
{
    store::refuseForbiddenHost(db, server.remoteHost());
    const bool judge = store::packetRound(db) == 0;
    if (!checkServer(server) && judge)
        throw Error(Error::Refused, tr("This is the judge's project, and the role is not the judge."));
    // The lock makes the judge's machines take turns, so that each merges the other's rulings before it sends its own.
    server.runScript(judge ? "BEGIN ISOLATION LEVEL REPEATABLE READ; LOCK TABLE rulings IN EXCLUSIVE MODE"
                           : "BEGIN ISOLATION LEVEL REPEATABLE READ");
    const auto link = store::link(db);
    if (!link)
        throw Error(Error::Refused, tr("The project is not connected to a team server."));
    SyncExchange exchange{db, server, progress, *link, judge};
    const qint64 began = store::nowMs();
    pullChanges(exchange);
    pushChanges(exchange);
    if (!judge) {
        const Round own = store::round(db, store::packetRound(db));
        store::startReadGuide(db, own.dataset, own.members.value(0).name);
    }
    qCDebug(syncLog) << "received" << exchange.news.received() << "sent" << exchange.news.sent << "left out"
                     << exchange.news.problems.size() << "in" << store::nowMs() - began << "ms";
    return exchange.news;
}

SyncNews publishProject(Database& db, const QString& connection, Progress& progress)
{
    if (db.scalar("SELECT count(*) FROM rounds") == 0)
        throw Error(Error::Refused, tr("The project has no round yet. Start one first."));
    Postgres server(connection, progress);
    store::refuseForbiddenHost(db, server.remoteHost());
    if (store::packetRound(db) == 0)
        migrateServer(server);
    checkServer(server);
    Transaction transaction(db);
    setLink(db, connection);
    store::resyncAll(db);
    transaction.commit();
    SyncNews news = syncProject(db, server, progress);
    // Or the first joins would be planned as if the tables were empty.
    server.runScript("ANALYZE documents, assignments, copies, layers");
    return news;
}

QList<MemberAccess> listMemberAccess(Postgres& server)
{
    checkServer(server);
    QList<MemberAccess> all;
    for (Rows rows =
             server.run("SELECT l.uid, d.name, r.name, l.name, login, person FROM layers l JOIN rounds r ON r.uid = "
                        "l.round JOIN datasets d ON d.uid = l.dataset ORDER BY r.ordinal, l.ordinal");
         rows.next();)
        all.append({rows.blob(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4),
                    rows.isNull(5) ? personOfLayer(rows.text(3), rows.text(2)) : rows.text(5)});
    return all;
}

void grantMemberAccess(Postgres& server, const QByteArray& layer, const QString& login)
{
    if (!login.isEmpty()) {
        Rows role =
            server.run("SELECT rolsuper OR rolbypassrls OR pg_has_role(r.oid, nspowner, 'MEMBER'), EXISTS (SELECT FROM "
                       "layers a JOIN layers b USING (round) WHERE a.uid = $2 AND b.uid <> $2 AND b.login = rolname) "
                       "FROM pg_roles r, pg_namespace WHERE rolname = $1 AND nspname = 'spanbench'",
                       {login, bytea(layer)});
        if (!role.next())
            throw Error(Error::Refused,
                        tr("The server has no role “%1”. Its administrator makes one with createuser.").arg(login));
        if (role.number(0) != 0)
            throw Error(
                Error::Refused,
                tr("“%1” could read everyone's work: it is a superuser or the judge. Give the annotator a plain role.")
                    .arg(login));
        if (role.number(1) != 0)
            throw Error(Error::Refused, tr("“%1” is another annotator of this round already.").arg(login));
        grantMembership(server, login);
    }
    server.run("UPDATE layers SET login = $2 WHERE uid = $1", {bytea(layer), login.isEmpty() ? Json() : Json(login)});
}

void joinTeam(const QString& path, const QString& connection, const QByteArray& memberUid, Progress& progress)
{
    if (QFileInfo::exists(path))
        throw Error(Error::Refused, tr("%1 exists already. Open it, or choose another name.").arg(path));
    Postgres server(connection, progress);
    // Whole or not at all.
    const auto db = store::temporaryProject();
    if (checkServer(server)) {
        Rows row =
            server.run("SELECT d.uid, d.name FROM datasets d JOIN layers l ON l.dataset = d.uid WHERE l.uid = $1",
                       {bytea(memberUid)});
        if (row.next())
            store::setDatasetUid(*db, store::createDataset(*db, row.text(1), {}), row.blob(0));
    } else {
        // The first sync brings the documents, the ontology and the work.
        for (const PacketContents& round : roundsOfPerson(server, {memberUid}))
            addRoundToShare(*db, round);
        if (store::packetRound(*db) == 0)
            throw Error(Error::Refused, tr("The judge has taken this seat back."));
    }
    db->run("INSERT INTO team_known SELECT uid FROM layers UNION SELECT uid FROM rounds");
    setLink(*db, connection);
    syncProject(*db, server, progress);
    store::copyProject(*db, path, IfTaken::Refuse);
}

} // namespace spanbench
