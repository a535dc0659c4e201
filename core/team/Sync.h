#pragma once

#include "core/team/SyncExchange.h"

namespace spanbench {

class Postgres;
class Progress;

/// An annotator's place in a round on the server.
struct Seat {
    QByteArray layer;
    QString dataset;
    QString round;
    QString annotator;
    QString login; // empty while nobody has it
};

/// Takes in what is new on the server, and sends what waits. After a failure, connect anew: nothing is lost or doubled.
SyncNews syncProject(Database& db, Postgres& server, Progress& progress);

/// Connects the judge's project, or an annotator's packet, and sends it whole. A judge sends each dataset that has a
/// round, with all its layers.
SyncNews publishProject(Database& db, const QString& connection, Progress& progress);

/// Those that this role may see: a member's own, or all for the judge.
QList<Seat> seats(Postgres& server);
/// An empty login takes the seat back.
void assignSeat(Postgres& server, const QByteArray& layer, const QString& login);

/// Makes a new project of a member's share. The judge gets the seat's whole dataset.
void joinTeam(const QString& path, const QString& connection, const QByteArray& seat, Progress& progress);

} // namespace spanbench
