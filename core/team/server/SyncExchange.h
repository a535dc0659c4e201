#pragma once

#include "core/model/ServerLink.h"
#include "core/team/server/SyncNews.h"

#include <functional>

namespace spanbench {

class Database;
class Postgres;
class Progress;

/// One round trip between a project and the server, within one transaction there.
struct SyncExchange {
    Database& db;
    Postgres& server;
    Progress& progress;
    ServerLink link;
    /// Otherwise the project is one annotator's share.
    bool judge = false;
    SyncNews news;
    /// Of an annotator's dataset on the server.
    qint64 issue = 0;
    /// What the pull found that the server lacks.
    std::vector<std::pair<OutboxKind, qint64>> toSend;

    /// Whether the server has had the layer or round. One that was removed here is then not fetched again.
    bool isKnown(const QByteArray& uid) const;
    bool isWaiting(OutboxKind kind, qint64 key) const;
};

/// Reads the judge's documents, rounds and layers, and gives the step that takes them in.
std::function<void()> fetchCatalog(SyncExchange& exchange);
/// Likewise an annotator's rounds and documents. With a new round, it makes the exchange fetch everything.
std::function<void()> fetchShare(SyncExchange& exchange);
/// Reads all that is new before it locks the project, so that no edit waits for the network.
void pullChanges(SyncExchange& exchange);
/// Sends the judge's documents and ontologies. True if the annotators have something new to read.
bool pushDatasets(SyncExchange& exchange);
/// Sends the rounds, layers and people, and the lists of the members that the server lacks. True if it lacked any.
bool pushRounds(SyncExchange& exchange);
/// Commits the server's transaction, and only then empties the outbox.
void pushChanges(SyncExchange& exchange);

} // namespace spanbench
