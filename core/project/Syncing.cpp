#include "core/project/Syncing.h"

#include "core/project/StoreAccess.h"
#include "core/store/Catalog.h"
#include "core/store/ServerLink.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/ServerSchema.h"

namespace spanbench {

namespace {

void noteSync(const Project& project, const SyncNews& news, Changes& changes)
{
    if (news.catalog)
        changes = project.everything();
    for (const Dataset& dataset : news.verdicts ? project.datasets() : QList<Dataset>()) {
        for (const Layer& layer : project.layers(dataset.id)) {
            if (layer.inRound)
                changes.rewrittenLayers << layer.id;
        }
    }
    for (auto work = news.work.begin(); work != news.work.end(); ++work)
        changes.addDocuments(work.key(), *work);
    for (auto review = news.reviews.begin(); review != news.reviews.end(); ++review) {
        if (!review->empty())
            changes.reviews.insert(review.key(), *review);
    }
}

} // namespace

std::optional<QString> linkedServer(const Project& project)
{
    const auto link = store::link(databaseOf(project));
    return link ? std::optional(link->connection) : std::nullopt;
}

int waitingCount(const Project& project)
{
    return store::waitingCount(databaseOf(project));
}

QByteArray memberUid(const Project& project, LayerId member)
{
    return store::layerUid(databaseOf(project), member);
}

ServerMembers listServerMembers(const QString& connection, Progress& progress)
{
    Postgres server(connection, progress);
    return {listMemberAccess(server), checkServer(server)};
}

void grantRoles(const QString& connection, const QMap<QByteArray, QString>& roles, Progress& progress)
{
    Postgres server(connection, progress);
    for (auto role = roles.begin(); role != roles.end(); ++role)
        grantMemberAccess(server, role.key(), *role);
}

void joinServer(const QString& path, const QString& connection, const QByteArray& member, Progress& progress)
{
    joinTeam(path, connection, member, progress);
}

Changes reconnect(Project& project, const QString& connection)
{
    return write(project, "connect", [&](Database& db, Changes& changes) {
        setLink(db, connection);
        changes.serverLink = true;
    });
}

Changes unlinkServer(Project& project)
{
    return write(project, "disconnect", [&](Database& db, Changes& changes) {
        store::removeLink(db);
        changes.serverLink = true;
    });
}

Written<SyncNews> publishToServer(Project& project, const QString& connection, Progress& progress)
{
    return write(project, "publish to the server", [&](Database& db, Changes& changes) {
        SyncNews news = publishProject(db, connection, progress);
        noteSync(project, news, changes);
        changes.serverLink = true;
        return news;
    });
}

Written<SyncNews> syncOnce(Project& project, const QString& connection, bool everything, Progress& progress)
{
    return write(project, "sync", [&](Database& db, Changes& changes) {
        Postgres server(connection, progress);
        if (everything)
            store::resyncAll(db);
        SyncNews news = syncProject(db, server, progress);
        noteSync(project, news, changes);
        return news;
    });
}

void syncContinuously(Project& project, const QString& connection, const ProjectSyncListener& listener,
                      Progress& progress)
{
    const auto report = [&](const SyncState& state, const SyncNews& news) {
        Changes changes;
        noteSync(project, news, changes);
        listener(state, news, changes);
    };
    keepInSync(databaseOf(project), connection, report, progress);
}

} // namespace spanbench
