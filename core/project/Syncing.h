#pragma once

#include "core/project/Project.h"
#include "core/team/server/Sync.h"
#include "core/team/server/SyncLoop.h"

namespace spanbench {

// Moving a round's work between machines through the team's PostgreSQL. A `connection` is as libpq reads it.

/// Without its password; nothing while the project has no server.
std::optional<QString> linkedServer(const Project& project);
/// How many things wait to be sent.
int waitingCount(const Project& project);
/// The annotator's id across machines, by which the server knows them.
QByteArray memberUid(const Project& project, LayerId member);

/// The annotators whom a role may see: itself, or all for the judge.
struct ServerMembers {
    QList<MemberAccess> members;
    bool isJudge = false;
};

ServerMembers listServerMembers(const QString& connection, Progress& progress);
/// Gives each annotator, by their id across machines, a role on the server. An empty role takes theirs back.
void grantRoles(const QString& connection, const QMap<QByteArray, QString>& roles, Progress& progress);

/// Makes a project of an annotator's share or, for the judge, of that annotator's whole dataset. `path` must be new.
void joinServer(const QString& path, const QString& connection, const QByteArray& member, Progress& progress);
/// For a project that has joined this server before.
Changes reconnect(Project& project, const QString& connection);
/// The project keeps all that it has, and so does the server.
Changes unlinkServer(Project& project);

/// Connects the project, and sends it whole.
Written<SyncNews> publishToServer(Project& project, const QString& connection, Progress& progress);
/// Takes in what is new, and sends what waits or, with `everything`, all of it.
Written<SyncNews> syncOnce(Project& project, const QString& connection, bool everything, Progress& progress);

using ProjectSyncListener = std::function<void(const SyncState&, const SyncNews&, const Changes&)>;

/// Syncs until it is cancelled, and connects again after any fault. `listener` is called on this thread.
void syncContinuously(Project& project, const QString& connection, const ProjectSyncListener& listener,
                      Progress& progress);

} // namespace spanbench
