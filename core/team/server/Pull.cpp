
#include "core/model/Decisions.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/ServerLink.h"
#include "core/store/SpanCodec.h"
#include "core/team/PacketContents.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/PullRulings.h"
#include "core/team/server/Receipts.h"
#include "core/team/server/ServerLabels.h"
#include "core/team/server/SyncExchange.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace spanbench {

namespace {

/// The server's new rows for one layer or round, by the documents' positions in the judge's dataset.
using IncomingEntries = std::map<DocumentIndex, PacketContents::Entry>;

/// The rows that this project may not have seen.
struct Fetched {
    Rows copies;
    Rows comments;
    Rows verdicts;
    Rows rulings;
    std::function<void()> takeCatalog;
};

Fetched fetchChanges(SyncExchange& exchange)
{
    const auto changed = [&](const std::string& select) {
        return exchange.server.run(select + " WHERE stamp >= $1::xid8 AND stamp <> $2::xid8",
                                   {exchange.link.cursor, exchange.link.ownStamp});
    };
    const auto takeCatalog = exchange.judge ? fetchCatalog(exchange) : fetchShare(exchange);
    return {changed("SELECT layer, position, lineage, changed, state, spans, labels FROM copies"),
            changed("SELECT layer, round, position, start, stop, author, time, text, uid, sends_back, "
                    "(SELECT string_agg(encode(r, 'hex'), ' ') FROM unnest(readers) r) FROM comments"),
            changed("SELECT round, position, spans, labels, reasons FROM verdicts"),
            exchange.judge ? changed("SELECT round, position, content, labels, lineage FROM rulings") : Rows(),
            takeCatalog};
}

void addIfMissing(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& copies,
                  SyncNews& news)
{
    for (const DocumentVersion& copy : copies) {
        if (store::startWithCopy(db, layer, document, copy))
            news.work[layer].push_back(document);
    }
}

/// Hands one member's rows to the code that merges packets.
void mergeIncoming(SyncExchange& exchange, const Round& round, LayerId member, PacketContents contents,
                   IncomingEntries& incoming, const QSet<DocumentIndex>& withVerdict)
{
    Database& db = exchange.db;
    Query ids =
        db.query("SELECT r.uid, l.uid, l.name FROM rounds r, layers l WHERE r.id = ? AND l.id = ?", round.id, member);
    ids.next();
    std::tie(contents.roundUid, contents.memberUid, contents.memberName) =
        std::tuple(ids.blob(0), ids.blob(1), ids.text(2));

    for (auto& [position, entry] : incoming) {
        const DocumentIndex index = round.packet ? store::documentAtPosition(db, position) : position;
        Query own = db.query(
            "SELECT uid, name, text, shared, reasons FROM documents d, round_documents r WHERE d.key = ? AND r.key = ?",
            store::rowKey(round.dataset, index), store::rowKey(round.id, index));
        if (index < 0 || !own.next())
            continue;
        entry.uid = own.blob(0);
        entry.document = {position, own.text(1), Text(own.text(2))};
        if (!withVerdict.contains(position) && !own.isNull(3)) {
            entry.verdict = store::decodeSpans(own.bytes(3));
            entry.reasons = own.bytes(4);
        }
        // A member with psql can store anything in their own layer, which must not hold up the rest.
        const auto isDamaged = [&, &whole = entry](const PacketContents::Entry& part) {
            const auto checked = attempt([&] {
                checkEntry({whole.uid, whole.document, false, part.copies, {}, part.comments});
            });
            if (!checked)
                exchange.news.problems << u"%1: %2"_s.arg(contents.memberName, checked.error());
            return !checked;
        };
        std::erase_if(entry.copies, [&](const DocumentVersion& copy) { return isDamaged({.copies = {copy}}); });
        std::erase_if(entry.comments, [&](const Comment& comment) { return isDamaged({.comments = {comment}}); });
        addIfMissing(db, member, index, entry.copies, exchange.news);
        contents.entries.push_back(std::move(entry));
    }
    const MergeReport report = mergeEntries(db, contents, exchange.progress);
    std::ranges::copy(report.updated, std::back_inserter(exchange.news.work[member]));
    std::ranges::copy(report.discussed, std::back_inserter(exchange.news.reviews[round.id]));
    exchange.news.catalog |= report.newIssue;
    exchange.news.diverged += report.documents > 0 ? report.diverged : 0;
}

Comment commentIn(const Rows& row)
{
    return {int(row.number(2)),  {int(row.number(3)), int(row.number(4))},
            PacketContents::own, row.text(5),
            row.text(7),         row.number(6),
            row.blob(8),         {},
            row.number(9) != 0};
}

std::map<LayerId, IncomingEntries> incomingCopies(SyncExchange& exchange, const Fetched& fetched, ServerLabels& labels)
{
    std::map<LayerId, IncomingEntries> incoming;
    QHash<QByteArray, std::pair<LayerId, DatasetId>> layers;
    for (Query rows = exchange.db.query("SELECT uid, id, dataset FROM layers"); rows.next();)
        layers.insert(rows.blob(0), {rows.integer(1), rows.integer(2)});
    for (Rows rows = fetched.copies; rows.next();) {
        const auto [layer, dataset] = layers.value(rows.blob(0));
        if (layer == 0)
            continue;
        const auto spans = attempt([&, owner = dataset] {
            SpanList given = store::decodeSpans(viewOf(rows.blob(5)));
            labels.translate(owner, given, rows.blob(6));
            return given;
        });
        if (spans)
            incoming[layer][int(rows.number(1))].copies.push_back(
                {rows.blob(2), rows.number(3), State(rows.number(4)), *spans});
        else
            exchange.news.problems << tr("%1, document %2: %3")
                                          .arg(store::layer(exchange.db, layer).name,
                                               QString::number(rows.number(1) + 1), spans.error());
    }
    return incoming;
}

void pullOwnRound(SyncExchange& exchange, const Round& round, IncomingEntries incoming, const Fetched& fetched,
                  ServerLabels& labels)
{
    Database& db = exchange.db;
    const LayerId member = round.members.value(0).layer;
    const QByteArray memberUid = store::layerUid(db, member);
    const store::RoundIdentity own = store::roundIdentity(db, round.id);
    for (Rows rows = fetched.comments; rows.next();) {
        if (rows.blob(1) == own.roundUid)
            incoming[int(rows.number(2))].comments.emplace_back(commentIn(rows)).layer =
                rows.isNull(0)              ? Comment::ofJudge
                : rows.blob(0) == memberUid ? PacketContents::own
                                            : Comment::ofOther;
    }
    QSet<DocumentIndex> withVerdict;
    for (Rows rows = fetched.verdicts; rows.next();) {
        if (rows.blob(0) != own.roundUid)
            continue;
        withVerdict << int(rows.number(1));
        SpanList spans = store::decodeSpans(viewOf(rows.blob(2)));
        labels.translate(round.dataset, spans, rows.blob(3));
        PacketContents::Entry& entry = incoming[int(rows.number(1))];
        entry.verdict = rows.isNull(2) ? std::nullopt : std::optional(spans);
        entry.reasons = rows.blob(4).toStdString();
    }
    exchange.news.verdicts |= !withVerdict.isEmpty() && exchange.issue > own.issue;
    if (!incoming.empty() || exchange.issue > own.issue)
        mergeIncoming(exchange, round, member, {.issue = exchange.issue}, incoming, withVerdict);
}

void pullAsAnnotator(SyncExchange& exchange, const Fetched& fetched, ServerLabels& labels)
{
    std::map<LayerId, IncomingEntries> incoming = incomingCopies(exchange, fetched, labels);
    for (const Round& round : store::allRounds(exchange.db))
        pullOwnRound(exchange, round, std::move(incoming[round.members.value(0).layer]), fetched, labels);
}

void pullAsJudge(SyncExchange& exchange, const Fetched& fetched, ServerLabels& labels)
{
    Database& db = exchange.db;
    std::map<LayerId, IncomingEntries> incoming = incomingCopies(exchange, fetched, labels);
    for (Rows rows = fetched.comments; rows.next();) {
        Comment comment = commentIn(rows);
        for (const QString& reader : rows.text(10).split(u' ', Qt::SkipEmptyParts))
            comment.readers << store::layerWithUid(db, QByteArray::fromHex(reader.toLatin1()));
        const RoundId round = store::roundWithUid(exchange.db, rows.blob(1));
        if (round != 0 && !rows.isNull(0)) {
            incoming[store::layerWithUid(exchange.db, rows.blob(0))][comment.document].comments.push_back(comment);
        } else if (comment.layer = Comment::ofJudge; round != 0 && store::addComment(db, round, comment)) {
            exchange.news.reviews[round].push_back(comment.document);
        }
    }
    for (auto& [layer, entries] : incoming) {
        if (const auto round = store::roundOfMember(db, layer); round != 0) {
            mergeIncoming(exchange, store::round(db, round), layer, {}, entries, {});
            continue;
        }
        for (const auto& [document, entry] : entries) {
            if (entry.copies.empty())
                continue;
            addIfMissing(db, layer, document, entry.copies, exchange.news);
            if (mergeVersions(db, layer, document, entry.copies))
                exchange.news.work[layer].push_back(document);
        }
        if (!exchange.news.work.value(layer).empty())
            store::sealEdits(db, layer);
    }
    takeRulings(exchange, fetched.rulings, labels);
    takeVerdicts(exchange, fetched.verdicts, labels);
}

} // namespace

void pullChanges(SyncExchange& exchange)
{
    Database& db = exchange.db;
    const ServerProgress reached = serverProgress(exchange.server, exchange.link);
    if (reached.wentBack) {
        store::resyncAll(db);
        exchange.link = {exchange.link.connection};
        exchange.news.serverRestored = true;
    }
    const Fetched fetched = fetchChanges(exchange);
    ServerLabels labels(exchange);
    Transaction transaction(db);
    const qint64 lastOwn = db.scalar("SELECT max(id) FROM outbox");
    labels.mergeOntologies();
    fetched.takeCatalog();
    (exchange.judge ? pullAsJudge : pullAsAnnotator)(exchange, fetched, labels);
    labels.finish();
    db.run("DELETE FROM outbox WHERE id > ?", lastOwn);
    for (const auto& [kind, key] : exchange.toSend)
        db.run("INSERT INTO outbox (kind, key) VALUES (?, ?)", kind, key);

    // A thread opens to the annotators when the last of them finishes.
    for (auto work = exchange.news.work.begin(); work != exchange.news.work.end() && exchange.judge; ++work) {
        for (const DocumentIndex document : *work)
            db.run("INSERT INTO outbox (kind, key) SELECT ?1, (round << 32) | document FROM comments JOIN members "
                   "USING (round) WHERE members.layer = ?2 AND document = ?3 LIMIT 1",
                   OutboxKind::Comments, work.key(), document);
    }
    for (auto review = exchange.news.reviews.begin(); review != exchange.news.reviews.end() && exchange.judge;
         ++review) {
        for (const DocumentIndex document : *review)
            db.run(
                "INSERT INTO outbox (kind, key) SELECT ?1, ?2 FROM comments WHERE round = ?3 AND document = ?4 LIMIT 1",
                OutboxKind::Comments, store::rowKey(review.key(), document), review.key(), document);
    }
    db.run("UPDATE team_link SET cursor = ?1, seen_receipt = ?2 WHERE (cursor, seen_receipt) != (?1, ?2)",
           reached.cursor, reached.receipt);
    transaction.commit();
}

} // namespace spanbench
