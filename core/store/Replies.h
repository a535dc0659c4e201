#pragma once

#include "core/llm/StoredReply.h"
#include <QSet>

namespace spanbench {
class Database;
}

/// The raw replies of models. `request` is the digest of everything that was sent.
namespace spanbench::store {

void saveReply(Database& db, const StoredReply& stored, const QByteArray& request);
/// Those that concern a document, oldest first.
std::vector<StoredReply> replies(Database& db, LayerId layer, DocumentIndex document);
/// The latest answer to a request, preferring one that this run got for this document.
std::optional<StoredReply> findReply(Database& db, const QByteArray& request, LayerId layer, DocumentIndex document);
/// Those with a request that has not been answered since it failed.
QSet<DocumentIndex> unansweredDocuments(Database& db, LayerId layer);

/// The sums over a run's replies that share a model and parameters, and were all reused or all asked for.
struct ReplyGroup {
    QString model;
    QString parameters;
    bool reused = false;
    qint64 replies = 0;
    qint64 attempts = 0;
    TokenUsage usage;
    Outcome bestOutcome = Outcome::Unanswered;
};
std::vector<ReplyGroup> replyGroups(Database& db, LayerId layer);

struct StageUsage {
    qint64 calls = 0;
    qint64 tokens = 0;
};
StageUsage stageUsage(Database& db, LayerId layer, const QString& stage);

} // namespace spanbench::store
