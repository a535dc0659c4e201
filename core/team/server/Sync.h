#pragma once

#include "core/team/server/SyncNews.h"

namespace spanbench {

class Database;
class Postgres;
class Progress;

/// An annotator of a round on the server, and the role that may work as them.
struct MemberAccess {
    QByteArray layer;
    QString dataset;
    QString round;
    QString annotator; // their layer's name
    QString login;     // empty while nobody has it
    QString person;
};

/// Ties the project to a server without contacting it. The connection is stored without its passwords.
void setLink(Database& db, const QString& connection);

/// Takes in what is new on the server, and sends what waits. After a failure, connect anew: nothing is lost or doubled.
SyncNews syncProject(Database& db, Postgres& server, Progress& progress);

/// Connects the judge's project, or an annotator's packet, and sends it whole. A judge sends each dataset that has a
/// round, with all its layers.
SyncNews publishProject(Database& db, const QString& connection, Progress& progress);

/// Those that this role may see: a member's own, or all for the judge.
QList<MemberAccess> listMemberAccess(Postgres& server);
/// An empty login takes the access back.
void grantMemberAccess(Postgres& server, const QByteArray& layer, const QString& login);

/// Makes a new project of a member's share, in all of that person's rounds. The judge gets that member's whole dataset.
void joinTeam(const QString& path, const QString& connection, const QByteArray& memberUid, Progress& progress);

} // namespace spanbench
