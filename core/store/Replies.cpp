#include "core/store/Replies.h"

#include "core/store/Database.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {

namespace {

StoredReply storedReply(Database& db, qint64 id)
{
    Query row = db.query(
        "SELECT outcome, text, reasoning, finish_reason, model, error, parameters, input_tokens, output_tokens, "
        "attempts, milliseconds, layer, document, last_document, stage, message, reused, cache_read_tokens, "
        "cache_write_tokens, reasoning_tokens FROM replies WHERE id = ?",
        id);
    row.next();
    return {row.integer(11),
            {row.integer(12), row.integer(13), row.text(14), {{}, row.text(15)}},
            {Outcome(row.integer(0)), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), row.text(6),
             row.int64(7), row.int64(8), row.integer(9), row.int64(10), row.int64(17), row.int64(18), row.int64(19)},
            row.integer(16) != 0};
}

} // namespace

void saveReply(Database& db, const StoredReply& stored, const QByteArray& request)
{
    const auto& [layer, call, reply, reused] = stored;
    db.run("INSERT INTO replies (layer, document, last_document, stage, message, request, reused, time, outcome, "
           "input_tokens, output_tokens, attempts, milliseconds, model, finish_reason, error, parameters, text, "
           "reasoning, cache_read_tokens, cache_write_tokens, reasoning_tokens) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
           "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           layer, call.first, call.last, call.stage, call.stage.isEmpty() ? QString() : call.prompt.user, request,
           reused, nowMs(), reply.outcome, reply.inputTokens, reply.outputTokens, reply.attempts, reply.milliseconds,
           reply.model, reply.finishReason, reply.error, reply.parameters, reply.text, reply.reasoning,
           reply.cacheReadTokens, reply.cacheWriteTokens, reply.reasoningTokens);
}

std::vector<StoredReply> replies(Database& db, LayerId layer, DocumentIndex document)
{
    std::vector<StoredReply> all;
    Query rows = db.query("SELECT id FROM replies WHERE layer = ?1 AND last_document >= ?2 AND document = (SELECT "
                          "max(document) FROM replies WHERE layer = ?1 AND document <= ?2) ORDER BY id",
                          layer, document);
    while (rows.next())
        all.push_back(storedReply(db, rows.int64(0)));
    return all;
}

std::optional<StoredReply> findReply(Database& db, const QByteArray& request, LayerId layer, DocumentIndex document)
{
    const qint64 id = db.scalar(
        "SELECT id FROM replies WHERE request = ? AND outcome < ? ORDER BY (layer = ? AND document = ?) DESC, id DESC",
        request, Outcome::Unanswered, layer, document);
    return id == 0 ? std::nullopt : std::optional(storedReply(db, id));
}

QSet<DocumentIndex> unansweredDocuments(Database& db, LayerId layer)
{
    QSet<DocumentIndex> found;
    Query rows = db.query("SELECT document, last_document FROM replies WHERE layer = ? GROUP BY document, request "
                          "HAVING min(outcome) = ?",
                          layer, Outcome::Unanswered);
    while (rows.next()) {
        for (DocumentIndex index = rows.integer(0); index <= rows.integer(1); ++index)
            found << index;
    }
    return found;
}

std::vector<ReplyGroup> replyGroups(Database& db, LayerId layer)
{
    std::vector<ReplyGroup> groups;
    Query rows = db.query("SELECT model, parameters, reused, count(*), sum(attempts), sum(input_tokens), "
                          "sum(output_tokens), sum(cache_read_tokens), sum(cache_write_tokens), sum(reasoning_tokens), "
                          "min(outcome) FROM replies WHERE layer = ? "
                          "GROUP BY model, parameters, reused",
                          layer);
    while (rows.next())
        groups.push_back({rows.text(0),
                          rows.text(1),
                          rows.integer(2) != 0,
                          rows.int64(3),
                          rows.int64(4),
                          {rows.int64(5), rows.int64(6), rows.int64(7), rows.int64(8), rows.int64(9)},
                          Outcome(rows.integer(10))});
    return groups;
}

StageUsage stageUsage(Database& db, LayerId layer, const QString& stage)
{
    Query row = db.query(
        "SELECT count(*), sum(input_tokens + output_tokens) FROM replies WHERE layer = ? AND stage = ?", layer, stage);
    row.next();
    return {row.int64(0), row.int64(1)};
}

} // namespace spanbench::store
