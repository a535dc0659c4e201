#include "core/base/Progress.h"
#include "core/model/Decisions.h"
#include "core/review/Comments.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "core/store/Ontologies.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"
#include "core/team/MergeVersions.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/Receipts.h"
#include "core/team/server/ServerLabels.h"
#include "core/team/server/SyncExchange.h"

#include <algorithm>
#include <map>
#include <set>

namespace spanbench {

namespace {

/// Rows for one table, sent some thousands at a time. They are JSON arrays, in the order of the columns.
class Batch {
public:
    Batch(SyncExchange& exchange, std::string table, std::vector<const char*> columns,
          std::string onConflict = "DO NOTHING")
        : m_exchange(exchange), m_table(std::move(table)), m_columns(std::move(columns)),
          m_onConflict(std::move(onConflict))
    {
    }

    void add(const std::vector<Json>& values)
    {
        Json row = Json::object();
        for (size_t i = 0; i < values.size(); ++i)
            row[m_columns[i]] = values[i];
        m_rows += (m_rows.empty() ? '[' : ',') + dumpJson(row);
        if (m_rows.size() > 2'000'000)
            flush();
    }

    void flush()
    {
        std::string names;
        for (const char* column : m_columns)
            names += (names.empty() ? "" : ", ") + std::string(column);
        if (!m_rows.empty())
            m_exchange.server.run("INSERT INTO " + m_table + " AS old (" + names + ") SELECT " + names +
                                      " FROM json_populate_recordset(NULL::" + m_table + ", $1) ON CONFLICT " +
                                      m_onConflict,
                                  {std::exchange(m_rows, {}) + ']'});
    }

private:
    SyncExchange& m_exchange;
    std::string m_table;
    std::vector<const char*> m_columns;
    std::string m_onConflict;
    std::string m_rows;
};

class Pusher {
public:
    explicit Pusher(SyncExchange& exchange) : m_exchange(exchange), m_db(exchange.db), m_server(exchange.server)
    {
        for (Query rows = m_db.query("SELECT id, kind, key FROM outbox ORDER BY id"); rows.next();) {
            m_lastEntry = rows.int64(0);
            m_keys[OutboxKind(rows.integer(1))].insert(rows.int64(2));
        }
        for (Query rows = m_db.query(
                 "SELECT id, uid, dataset FROM layers WHERE parent = 0 AND dataset IN (SELECT dataset FROM rounds)");
             rows.next();) {
            m_layers[rows.integer(0)] = rows.blob(1);
            m_datasetOfLayer[rows.integer(0)] = rows.integer(2);
        }
        for (Query rows = m_db.query("SELECT id, uid FROM rounds"); rows.next();)
            m_rounds[rows.integer(0)] = rows.blob(1);
    }

    bool isEmpty() const { return m_lastEntry == 0; }

    void send()
    {
        if (m_exchange.judge) {
            sendDatasets();
            sendLayers();
        }
        addWhatIsNewThere();
        sendWork();
        sendComments();
        if (m_exchange.judge) {
            sendRulings();
            sendVerdicts();
            sendRemovals();
        }
        const bool concernsAll = m_exchange.judge && (m_newIssue || !m_keys[OutboxKind::Comments].empty());
        if (m_newIssue)
            m_server.run("UPDATE datasets SET issue = greatest(issue, $1) + 1",
                         {m_db.scalar("SELECT max(issue) FROM rounds")});
        // The judge listens to all; a member to their own layer's, and to those without a payload.
        m_server.run("SELECT pg_notify('spanbench', $1)",
                     {concernsAll        ? ""
                      : m_exchange.judge ? "judge"
                                         : m_layers.first().toHex().toStdString()});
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

    qint64 positionOf(qint64 key) const
    {
        return m_exchange.judge ? store::indexOfKey(key)
                                : m_db.scalar("SELECT position FROM round_documents WHERE key = ?",
                                              store::rowKey(m_rounds.firstKey(), store::indexOfKey(key)));
    }

    Json labelsOf(DatasetId dataset, const std::vector<SpanList*>& lists)
    {
        if (!m_legends.contains(dataset))
            m_legends.insert(dataset, store::labelLegend(m_db, dataset));
        return labelsColumn(lists, m_legends[dataset]);
    }

    void sendDatasets()
    {
        for (Query rows = m_db.query("SELECT id, uid, name FROM datasets WHERE id IN (SELECT dataset FROM rounds)");
             rows.next();) {
            const int id = rows.integer(0);
            const Json uid = bytea(rows.blob(1));
            // The pull has merged the server's history into ours, and the judge's machines take turns.
            m_newIssue |=
                m_server
                    .run("INSERT INTO datasets AS old VALUES ($1, $2, '', 0, $3) ON CONFLICT (uid) DO UPDATE SET "
                         "history "
                         "= $3 WHERE old.history IS DISTINCT FROM $3 RETURNING 1",
                         {uid, bytea(rows.blob(2)), bytea(QByteArray::fromStdString(store::storedHistory(m_db, id)))})
                    .next();
            Rows count = m_server.run("SELECT coalesce(max(position) + 1, 0) FROM documents WHERE dataset = $1", {uid});
            count.next();
            Batch batch(
                m_exchange, "documents",
                {"dataset", "position", "uid", "name", "numeric_name", "split", "group_name", "text", "time_codes"});
            for (Query row =
                     m_db.query("SELECT key, uid, name, numeric_name, split, group_name, text, extra FROM documents "
                                "WHERE key >= ? AND key < ?",
                                store::rowKey(id, int(count.number(0))), store::rowKey(id + 1, 0));
                 row.next();)
                batch.add({uid, store::indexOfKey(row.int64(0)), bytea(row.blob(1)), bytea(row.blob(2)),
                           row.integer(3) != 0, bytea(row.blob(4)), bytea(row.blob(5)), bytea(row.blob(6)),
                           bytea(QByteArray::fromStdString(TimeCodes::in(row.bytes(7)).members()))});
            batch.flush();
        }
    }

    void sendLayers()
    {
        if (m_keys[OutboxKind::Catalog].empty())
            return;
        for (Query rows = m_db.query("SELECT r.uid, d.uid, r.name, judge, starting_point, suggestions FROM rounds r "
                                     "JOIN datasets d ON d.id = dataset ORDER BY r.id");
             rows.next();)
            m_server.run("INSERT INTO rounds (uid, dataset, name, judge, starting_point, suggestions) "
                         "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                         {bytea(rows.blob(0)), bytea(rows.blob(1)), bytea(rows.blob(2)), bytea(rows.blob(3)),
                          bytea(rows.blob(4)), rows.integer(5) != 0});
        for (const LayerId id : m_layers.keys()) {
            Query row = m_db.query("SELECT d.uid, l.name, role, merge_gap, round FROM layers l JOIN datasets d ON d.id "
                                   "= dataset LEFT JOIN members ON layer = l.id WHERE l.id = ?",
                                   id);
            row.next();
            const RoundId round = row.integer(4);
            const Json uid = bytea(m_layers[id]);
            m_server.run("INSERT INTO layers AS old VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (uid) DO UPDATE SET "
                         "round = coalesce($3, old.round), name = $4, role = $5, merge_gap = $6",
                         {uid, bytea(row.blob(0)), round == 0 ? Json() : bytea(m_rounds[round]), bytea(row.blob(1)),
                          row.integer(2), row.integer(3)});
            if (round == 0 || m_exchange.isKnown(m_rounds[round]))
                continue;
            m_server.run("DELETE FROM assignments WHERE layer = $1", {uid});
            Batch batch(m_exchange, "assignments", {"layer", "position"});
            for (const Assignment& assignment : store::assignments(m_db, round, id))
                batch.add({uid, assignment.document});
            batch.flush();
        }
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
                addKeys(OutboxKind::Work, "SELECT key FROM annotations WHERE key >= ? AND key < ?", id);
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
        Batch batch(m_exchange, "copies", {"layer", "position", "lineage", "changed", "state", "spans", "labels"});
        qint64 done = 0;
        for (const qint64 key : m_keys[OutboxKind::Work]) {
            m_exchange.progress.report(done++, std::ssize(m_keys[OutboxKind::Work]));
            if (!m_layers.contains(ownerOf(key)))
                continue;
            for (DocumentVersion& copy : store::copies(m_db, ownerOf(key), store::indexOfKey(key)))
                batch.add({bytea(m_layers[ownerOf(key)]), positionOf(key), bytea(copy.lineage), copy.changed,
                           int(copy.state), bytea(store::encodeSpans(copy.spans)),
                           labelsOf(m_datasetOfLayer[ownerOf(key)], {&copy.spans})});
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendComments()
    {
        std::vector<const char*> columns{"uid",   "round",  "position", "start", "stop",
                                         "layer", "author", "time",     "text",  "opened"};
        columns.resize(m_exchange.judge ? 10 : 9);
        Batch batch(m_exchange, "comments", columns,
                    m_exchange.judge
                        ? "(uid) DO UPDATE SET opened = true, stamp = DEFAULT WHERE excluded.opened AND NOT old.opened"
                        : "DO NOTHING");
        for (const qint64 key : m_keys[OutboxKind::Comments]) {
            if (!m_rounds.contains(ownerOf(key)))
                continue;
            const Round round = store::round(m_db, ownerOf(key));
            // What may be read by one who wrote none of it.
            const std::vector<Comment> opened =
                commentsFor(m_db, round, std::numeric_limits<LayerId>::min(), store::indexOfKey(key));
            for (const Comment& comment : store::comments(m_db, round.id, store::indexOfKey(key))) {
                const bool byMember = m_layers.contains(comment.layer);
                if (!byMember && !m_exchange.judge)
                    continue;
                std::vector<Json> row{bytea(comment.uid),
                                      bytea(m_rounds[round.id]),
                                      positionOf(key),
                                      comment.range.start,
                                      comment.range.end,
                                      byMember ? bytea(m_layers[comment.layer]) : Json(),
                                      m_exchange.judge ? text(comment.author) : ownName(),
                                      comment.time,
                                      text(comment.text),
                                      std::ranges::count(opened, comment.uid, &Comment::uid) > 0};
                row.resize(columns.size());
                batch.add(row);
            }
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    /// A member signs with the name that the server has for them, and no other.
    Json ownName()
    {
        Rows row = m_server.run("SELECT name FROM layers WHERE uid = $1", {bytea(m_layers.first())});
        return row.next() ? bytea(row.blob(0)) : Json();
    }

    void sendRulings()
    {
        Batch batch(m_exchange, "rulings", {"round", "position", "content", "labels", "lineage"},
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
            batch.add({bytea(m_rounds[ownerOf(key)]), positionOf(key), bytea(row.blob(1)),
                       labelsOf(row.integer(0), decisions.spanLists()), bytea(lineage)});
            m_rulings.emplace_back(key, row.text(1), lineage);
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendVerdicts()
    {
        Batch batch(
            m_exchange, "verdicts", {"round", "position", "spans", "labels"},
            "(round, position) DO UPDATE SET spans = excluded.spans, labels = excluded.labels, stamp = DEFAULT");
        for (const qint64 key : m_keys[OutboxKind::Verdict]) {
            Query row = m_db.query(
                "SELECT dataset, shared FROM round_documents JOIN rounds ON id = key >> 32 WHERE key = ?", key);
            if (!row.next())
                continue;
            SpanList spans = store::decodeSpans(row.bytes(1));
            batch.add({bytea(m_rounds[ownerOf(key)]), positionOf(key), row.isNull(1) ? Json() : bytea(row.blob(1)),
                       labelsOf(row.integer(0), {&spans})});
            m_newIssue = true;
            ++m_exchange.news.sent;
        }
        batch.flush();
    }

    void sendRemovals()
    {
        Batch batch(m_exchange, "removals", {"dataset", "position", "removed", "absence"},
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
