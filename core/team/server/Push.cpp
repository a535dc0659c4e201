#include "core/base/Progress.h"
#include "core/model/Decisions.h"
#include "core/review/Comments.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"
#include "core/team/MergeVersions.h"
#include "core/team/server/Receipts.h"
#include "core/team/server/RowBatch.h"
#include "core/team/server/ServerLabels.h"
#include "core/team/server/SyncExchange.h"

#include <algorithm>
#include <map>
#include <set>

namespace spanbench {

namespace {

class Pusher {
public:
    explicit Pusher(SyncExchange& exchange) : m_exchange(exchange), m_db(exchange.db), m_server(exchange.server)
    {
        for (Query rows = m_db.query("SELECT id, kind, key FROM outbox ORDER BY id"); rows.next();) {
            m_lastEntry = rows.int64(0);
            m_keys[OutboxKind(rows.integer(1))].insert(rows.int64(2));
        }
        for (Query rows = m_db.query("SELECT id, uid, dataset, round, round NOT NULL AND source = '' FROM layers LEFT "
                                     "JOIN members ON layer = id "
                                     "WHERE parent = 0 AND dataset IN (SELECT dataset FROM rounds)");
             rows.next();) {
            m_layers[rows.integer(0)] = rows.blob(1);
            m_datasetOfLayer[rows.integer(0)] = rows.integer(2);
            m_roundOfLayer[rows.integer(0)] = rows.integer(3);
            if (rows.integer(4) != 0)
                m_listedByAssignments << rows.integer(0);
        }
        for (Query rows = m_db.query("SELECT id, uid FROM rounds"); rows.next();)
            m_rounds[rows.integer(0)] = rows.blob(1);
    }

    bool isEmpty() const { return m_lastEntry == 0; }

    void send()
    {
        bool newMembers = false;
        if (m_exchange.judge) {
            m_newIssue = pushDatasets(m_exchange);
            newMembers = !m_keys[OutboxKind::Catalog].empty() && pushRounds(m_exchange);
            sendReassignments();
        }
        addWhatIsNewThere();
        sendWork();
        sendComments();
        if (m_exchange.judge) {
            sendRulings();
            sendVerdicts();
            sendRemovals();
        }
        const bool concernsAll =
            m_exchange.judge && (m_newIssue || newMembers || !m_keys[OutboxKind::Comments].empty() ||
                                 !m_keys[OutboxKind::Reassignment].empty());
        if (m_newIssue)
            m_server.run("UPDATE datasets SET issue = greatest(issue, $1) + 1",
                         {m_db.scalar("SELECT max(issue) FROM rounds")});
        // The judge listens to all; a member to their own layer's, and to those without a payload.
        m_server.run("SELECT pg_notify('spanbench', $1)", {concernsAll        ? ""
                                                           : m_exchange.judge ? "judge"
                                                                              : m_layers.last().toHex().toStdString()});
        Rows last = m_server.run("SELECT pg_current_xact_id()::text::bigint, max(issue) FROM datasets");
        last.next();
        m_stamp = last.number(0);
        m_receipt = writeReceipt(m_server);
        m_issue = last.number(1);
    }

    void recordAsSent()
    {
        Transaction transaction(m_db);
        m_db.run("DELETE FROM outbox WHERE id <= ?", m_lastEntry);
        m_db.run("UPDATE team_link SET own_stamp = ?, own_receipt = ?", m_stamp, m_receipt);
        m_db.run("UPDATE rounds SET issue = ?1 WHERE issue < ?1 AND NOT packet", m_issue);
        for (const QByteArray& uid : m_layers.values() + m_rounds.values())
            m_db.run("INSERT OR IGNORE INTO team_known VALUES (?)", uid);
        for (const auto& [key, content, lineage] : m_rulings)
            m_db.run("INSERT OR REPLACE INTO team_rulings VALUES (?, ?, ?)", key, content, lineage);
        transaction.commit();
    }

private:
    static int ownerOf(qint64 key) { return int(key >> 32); }
    static Json text(const QString& words) { return bytea(words.toUtf8()); }

    qint64 positionOf(RoundId round, qint64 key) const
    {
        return m_exchange.judge ? store::indexOfKey(key)
                                : m_db.scalar("SELECT position FROM round_documents WHERE key = ?",
                                              store::rowKey(round, store::indexOfKey(key)));
    }

    Json labelsOf(DatasetId dataset, const std::vector<SpanList*>& lists)
    {
        if (!m_legends.contains(dataset))
            m_legends.insert(dataset, store::labelLegend(m_db, dataset));
        return labelsColumn(lists, m_legends[dataset]);
    }

    void sendReassignments()
    {
        RowBatch batch(
            m_server, "assignments", {"layer", "position", "turns"},
            "(layer, position) DO UPDATE SET turns = excluded.turns, stamp = DEFAULT WHERE excluded.turns > old.turns");
        for (const qint64 key : m_keys[OutboxKind::Reassignment]) {
            const LayerId layer = ownerOf(key);
            const DocumentIndex document = store::indexOfKey(key);
            // Also of a round that has been removed here, if the server had it.
            if (const QByteArray uid = store::layerUid(m_db, layer);
                m_layers.contains(layer) || m_exchange.isKnown(uid))
                batch.add({bytea(uid), document, store::turnsOf(m_db, layer, document)});
            // Its threads may have waited for nobody else.
            if (const RoundId round = m_roundOfLayer.value(layer); !store::comments(m_db, round, document).empty())
                m_keys[OutboxKind::Comments].insert(store::rowKey(round, document));
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    /// The outbox knows only of changes since the project was connected.
    void addWhatIsNewThere()
    {
        const auto addKeys = [&](OutboxKind kind, const char* sql, int owner) {
            for (Query rows = m_db.query(sql, store::rowKey(owner, 0), store::rowKey(owner + 1, 0)); rows.next();)
                m_keys[kind].insert(rows.int64(0));
        };
        for (const LayerId id : m_layers.keys()) {
            if (!m_exchange.isKnown(m_layers[id]))
                addKeys(
                    OutboxKind::Work,
                    m_listedByAssignments.contains(id)
                        ? "SELECT key FROM annotations WHERE key >= ? AND key < ? AND (state != 0 OR lineage != x'')"
                        : "SELECT key FROM annotations WHERE key >= ? AND key < ?",
                    id);
        }
        for (const RoundId id : m_rounds.keys()) {
            if (m_exchange.isKnown(m_rounds[id]))
                continue;
            addKeys(OutboxKind::Removal, "SELECT key FROM removed_documents WHERE key >= ? AND key < ?",
                    store::round(m_db, id).dataset);
            addKeys(OutboxKind::Comments,
                    "SELECT (round << 32) | document AS key FROM comments WHERE key >= ? AND key < ?", id);
            addKeys(OutboxKind::Rulings,
                    "SELECT key FROM (SELECT key FROM decisions UNION SELECT key FROM team_rulings) WHERE key >= ? AND "
                    "key < ?",
                    id);
            addKeys(OutboxKind::Verdict,
                    "SELECT key FROM round_documents WHERE key >= ? AND key < ? AND shared NOT NULL", id);
        }
    }

    void sendWork()
    {
        RowBatch batch(m_server, "copies", {"layer", "position", "lineage", "changed", "state", "spans", "labels"});
        qint64 done = 0;
        for (const qint64 key : m_keys[OutboxKind::Work]) {
            m_exchange.progress.report(done++, std::ssize(m_keys[OutboxKind::Work]));
            if (!m_layers.contains(ownerOf(key)))
                continue;
            const LayerId layer = ownerOf(key);
            for (DocumentVersion& copy : store::copies(m_db, layer, store::indexOfKey(key))) {
                if (copy.state != State::Untouched || !copy.lineage.isEmpty() || !m_listedByAssignments.contains(layer))
                    batch.add({bytea(m_layers[layer]), positionOf(m_roundOfLayer[layer], key), bytea(copy.lineage),
                               copy.changed, int(copy.state), bytea(store::encodeSpans(copy.spans)),
                               labelsOf(m_datasetOfLayer[layer], {&copy.spans})});
            }
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendComments()
    {
        std::vector<const char*> columns{"uid",    "round", "position", "start",  "stop",    "layer",
                                         "author", "time",  "text",     "opened", "readers", "sends_back"};
        columns.resize(m_exchange.judge ? columns.size() : 9);
        RowBatch batch(
            m_server, "comments", columns,
            m_exchange.judge
                ? "(uid) DO UPDATE SET opened = true, stamp = DEFAULT WHERE excluded.opened AND NOT old.opened"
                : "DO NOTHING");
        for (const qint64 key : m_keys[OutboxKind::Comments]) {
            if (!m_rounds.contains(ownerOf(key)))
                continue;
            const Round round = store::round(m_db, ownerOf(key));
            const std::vector<Comment> opened = openedComments(m_db, round, store::indexOfKey(key));
            for (const Comment& comment : store::comments(m_db, round.id, store::indexOfKey(key))) {
                const bool byMember = m_layers.contains(comment.layer);
                if (!byMember && !m_exchange.judge)
                    continue;
                Json readers = Json::array();
                for (const LayerId reader : comment.readers)
                    readers.push_back(bytea(m_layers.value(reader)));
                std::vector<Json> row{bytea(comment.uid),
                                      bytea(m_rounds[round.id]),
                                      positionOf(round.id, key),
                                      comment.range.start,
                                      comment.range.end,
                                      byMember ? bytea(m_layers[comment.layer]) : Json(),
                                      m_exchange.judge ? text(comment.author) : ownName(comment.layer),
                                      comment.time,
                                      text(comment.text),
                                      std::ranges::count(opened, comment.uid, &Comment::uid) > 0,
                                      readers,
                                      comment.sendsBack};
                row.resize(columns.size());
                batch.add(row);
            }
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    /// A member signs with the name that the server has for them, and no other.
    Json ownName(LayerId member)
    {
        Rows row = m_server.run("SELECT coalesce(person, name) FROM layers WHERE uid = $1", {bytea(m_layers[member])});
        return row.next() ? bytea(row.blob(0)) : Json();
    }

    void sendRulings()
    {
        RowBatch batch(
            m_server, "rulings", {"round", "position", "content", "labels", "lineage"},
            "(round, position) DO UPDATE SET content = excluded.content, labels = excluded.labels, lineage = "
            "excluded.lineage, stamp = DEFAULT");
        for (const qint64 key : m_keys[OutboxKind::Rulings]) {
            Query row = m_db.query(
                "SELECT dataset, d.content, t.content, lineage FROM round_documents r JOIN rounds ON id = r.key >> 32 "
                "LEFT JOIN decisions d USING (key) LEFT JOIN team_rulings t USING (key) WHERE r.key = ?",
                key);
            if (!row.next())
                continue;
            Decisions decisions = Decisions::parse(row.bytes(1));
            const QByteArray lineage =
                row.blob(3) + (row.bytes(1) == row.bytes(2) ? QByteArray() : store::newUid().right(8));
            batch.add({bytea(m_rounds[ownerOf(key)]), store::indexOfKey(key), bytea(row.blob(1)),
                       labelsOf(row.integer(0), decisions.spanLists()), bytea(lineage)});
            m_rulings.emplace_back(key, row.text(1), lineage);
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendVerdicts()
    {
        RowBatch batch(m_server, "verdicts", {"round", "position", "spans", "labels", "reasons"},
                       "(round, position) DO UPDATE SET spans = excluded.spans, labels = excluded.labels, reasons = "
                       "excluded.reasons, stamp = DEFAULT");
        for (const qint64 key : m_keys[OutboxKind::Verdict]) {
            Query row = m_db.query(
                "SELECT dataset, shared, reasons FROM round_documents JOIN rounds ON id = key >> 32 WHERE key = ?",
                key);
            if (!row.next())
                continue;
            SpanList spans = store::decodeSpans(row.bytes(1));
            batch.add({bytea(m_rounds[ownerOf(key)]), store::indexOfKey(key),
                       row.isNull(1) ? Json() : bytea(row.blob(1)), labelsOf(row.integer(0), {&spans}),
                       bytea(row.blob(2))});
            m_newIssue = true;
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendRemovals()
    {
        RowBatch batch(
            m_server, "removals", {"dataset", "position", "removed", "absence"},
            "(dataset, position) DO UPDATE SET removed = excluded.removed, absence = excluded.absence, stamp = "
            "DEFAULT");
        for (const qint64 key : m_keys[OutboxKind::Removal]) {
            Query row = m_db.query("SELECT uid FROM datasets WHERE id = ? AND id IN (SELECT dataset FROM rounds)",
                                   ownerOf(key));
            const Absence absence = store::absenceOf(m_db, ownerOf(key), store::indexOfKey(key));
            if (row.next())
                batch.add({bytea(row.blob(0)), store::indexOfKey(key), absence != Absence::None, int(absence)});
        }
        batch.flush();
    }

    SyncExchange& m_exchange;
    Database& m_db;
    Postgres& m_server;
    std::map<OutboxKind, std::set<qint64>> m_keys;
    QMap<LayerId, QByteArray> m_layers;
    QMap<RoundId, QByteArray> m_rounds;
    QHash<LayerId, DatasetId> m_datasetOfLayer;
    QHash<LayerId, RoundId> m_roundOfLayer;
    /// A document that nobody has touched needs no row of work in these layers.
    QSet<LayerId> m_listedByAssignments;
    QHash<DatasetId, LabelLegend> m_legends;
    std::vector<std::tuple<qint64, QString, QByteArray>> m_rulings;
    QString m_receipt;
    qint64 m_lastEntry = 0;
    qint64 m_stamp = 0;
    qint64 m_issue = 0;
    bool m_newIssue = false;
};

} // namespace

void pushChanges(SyncExchange& exchange)
{
    Transaction snapshot(exchange.db, Transaction::Read);
    Pusher pusher(exchange);
    if (!pusher.isEmpty())
        pusher.send();
    snapshot.commit();
    exchange.server.runScript("COMMIT");
    if (!pusher.isEmpty())
        pusher.recordAsSent();
}

} // namespace spanbench
