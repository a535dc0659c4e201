#include "core/team/server/PullRulings.h"

#include "core/model/Decisions.h"
#include "core/store/Edits.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"
#include "core/team/server/ServerLabels.h"
#include "core/team/server/SyncExchange.h"

namespace spanbench {
namespace {

DatasetId datasetOfRound(Database& db, RoundId round)
{
    return DatasetId(db.scalar("SELECT dataset FROM rounds WHERE id = ?", round));
}

} // namespace

void takeRulings(SyncExchange& exchange, Rows rows, ServerLabels& labels)
{
    Database& db = exchange.db;
    while (rows.next()) {
        const RoundId round = store::roundWithUid(db, rows.blob(0));
        if (round == 0)
            continue;
        const auto document = DocumentIndex(rows.number(1));
        const qint64 key = store::rowKey(round, document);
        Query known =
            db.query("SELECT (SELECT content FROM decisions WHERE key = ?1), content, lineage FROM (SELECT 1) "
                     "LEFT JOIN team_rulings ON key = ?1",
                     key);
        known.next();
        const QByteArray lineage = rows.blob(4);
        const bool followsOurs = lineage.startsWith(known.blob(2));
        // After a restore, the server may have what we have long since replaced.
        if (!followsOurs && known.blob(2).startsWith(lineage)) {
            exchange.toSend.emplace_back(OutboxKind::Rulings, key);
            continue;
        }

        Decisions decisions = Decisions::parse(viewOf(rows.blob(2)));
        for (SpanList* spans : decisions.spanLists())
            labels.translate(datasetOfRound(db, round), *spans, rows.blob(3));
        const std::string theirs = decisions.stored();
        const std::string ours(known.bytes(0));
        const std::string merged = mergedRulings(followsOurs ? known.bytes(1) : std::string_view(), ours, theirs);
        db.run("INSERT OR REPLACE INTO team_rulings VALUES (?, ?, ?)", key, theirs, lineage);
        if (merged != theirs)
            exchange.toSend.emplace_back(OutboxKind::Rulings, key);
        if (merged == ours)
            continue;
        db.run("DELETE FROM decisions WHERE key = ?", key);
        if (!merged.empty())
            db.run("INSERT INTO decisions VALUES (?, ?)", key, merged);
        store::sealRulings(db, round, document);
        exchange.news.reviews[round].push_back(document);
    }
}

void takeVerdicts(SyncExchange& exchange, Rows rows, ServerLabels& labels)
{
    Database& db = exchange.db;
    while (rows.next()) {
        const RoundId round = store::roundWithUid(db, rows.blob(0));
        const qint64 key = store::rowKey(round, int(rows.number(1)));
        const bool sendsOurs = exchange.isWaiting(OutboxKind::Verdict, key) ||
                               (!exchange.isKnown(rows.blob(0)) &&
                                db.scalar("SELECT shared NOT NULL FROM round_documents WHERE key = ?", key) != 0);
        if (round == 0 || sendsOurs)
            continue;
        SpanList spans = store::decodeSpans(viewOf(rows.blob(2)));
        labels.translate(datasetOfRound(db, round), spans, rows.blob(3));
        exchange.news.verdicts |=
            db.run("UPDATE round_documents SET shared = ?1, reasons = ?3 WHERE key = ?2 AND (shared IS NOT ?1 OR "
                   "reasons != ?3)",
                   rows.isNull(2) ? std::nullopt : std::optional(store::encodeSpans(spans)), key, rows.text(4)) > 0;
    }
}

} // namespace spanbench
