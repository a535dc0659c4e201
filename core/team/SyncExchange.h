#pragma once

#include "core/store/Edits.h"
#include "core/team/ServerLink.h"

#include <functional>

namespace spanbench {

class Postgres;
class Progress;

/// What a sync changed in the project.
struct SyncNews {
    QMap<LayerId, std::vector<DocumentIndex>> work;
    /// Rulings and comments.
    QMap<RoundId, std::vector<DocumentIndex>> reviews;
    bool catalog = false;
    bool verdicts = false;
    int diverged = 0;
    int sent = 0;
    /// Of rows that were left out as damaged.
    QStringList problems;

    qint64 received() const;
};

/// One round trip between a project and the server, within one transaction there.
struct SyncExchange {
    Database& db;
    Postgres& server;
    Progress& progress;
    ServerLink link;
    /// Otherwise the project is one annotator's share.
    bool judge = false;
    SyncNews news;

    /// 0 if the project has none such.
    LayerId layerOf(const QByteArray& uid) const
    {
        return LayerId(db.scalar("SELECT id FROM layers WHERE uid = ?", uid));
    }
    RoundId roundOf(const QByteArray& uid) const
    {
        return RoundId(db.scalar("SELECT id FROM rounds WHERE uid = ?", uid));
    }
    /// Whether the server has had the layer or round. One that was removed here is then not fetched again.
    bool isKnown(const QByteArray& uid) const { return db.scalar("SELECT 1 FROM team_known WHERE uid = ?", uid) != 0; }
    bool isWaiting(OutboxKind kind, qint64 key) const
    {
        return db.scalar("SELECT 1 FROM outbox WHERE kind = ? AND key = ?", kind, key) != 0;
    }
};

/// Reads the judge's documents, rounds, layers and ontologies, and gives the step that takes them in.
std::function<void()> fetchCatalog(SyncExchange& exchange);
/// Reads all that is new before it locks the project, so that no edit waits for the network.
void pullChanges(SyncExchange& exchange);
/// Commits the server's transaction, and only then empties the outbox.
void pushChanges(SyncExchange& exchange);

} // namespace spanbench
