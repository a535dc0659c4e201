#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/team/server/RowBatch.h"
#include "core/team/server/SyncExchange.h"

namespace spanbench {

namespace {

void pushRound(SyncExchange& exchange, const Round& round)
{
    Database& db = exchange.db;
    Query row =
        db.query("SELECT r.uid, d.uid, settings, expert FROM rounds r JOIN datasets d ON d.id = dataset WHERE r.id = ?",
                 round.id);
    if (!row.next() || exchange.isKnown(row.blob(0)))
        return;
    exchange.server.run("INSERT INTO rounds (uid, dataset, name, judge, starting_point, suggestions) "
                        "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                        {bytea(row.blob(0)), bytea(row.blob(1)), bytea(round.name.toUtf8()),
                         bytea(round.judge.toUtf8()), bytea(round.startingPoint.toUtf8()), round.allowsSuggestions});
    const Json secrets = {{"settings", row.text(2)},
                          {"expert", row.blob(3).toHex().toStdString()},
                          {"calibration", store::calibrationDocuments(db, round.id)}};
    exchange.server.run("INSERT INTO round_secrets VALUES ($1, $2) ON CONFLICT DO NOTHING",
                        {bytea(row.blob(0)), bytea(QByteArray::fromStdString(dumpJson(secrets)))});
}

void pushAssignments(SyncExchange& exchange, LayerId member, RoundId round)
{
    const Json uid = bytea(store::layerUid(exchange.db, member));
    // As arrays, which the server reads several times faster than rows of JSON.
    std::string positions;
    std::string turns;
    Query rows =
        exchange.db.query("SELECT r.key, turns FROM round_documents r JOIN annotations a ON a.key = r.key - ?1 + ?3 "
                          "LEFT JOIN reassignments t ON t.key = a.key WHERE r.key >= ?1 AND r.key < ?2",
                          store::rowKey(round, 0), store::rowKey(round + 1, 0), store::rowKey(member, 0));
    while (rows.next()) {
        positions += (positions.empty() ? "" : ",") + std::to_string(store::indexOfKey(rows.int64(0)));
        turns += (turns.empty() ? "" : ",") + std::to_string(rows.int64(1));
    }
    exchange.server.run("DELETE FROM assignments WHERE layer = $1", {uid});
    exchange.server.run(
        "INSERT INTO assignments (layer, position, turns) SELECT $1, * FROM unnest($2::int[], $3::bigint[])",
        {uid, '{' + positions + '}', '{' + turns + '}'});
}

/// The role of the person's latest place in this project's rounds, unless another member of the round has it.
void inheritRole(SyncExchange& exchange, const Json& member)
{
    std::string datasets;
    for (Query rows = exchange.db.query("SELECT hex(uid) FROM datasets"); rows.next();)
        datasets.append(rows.bytes(0)).append(" ");
    exchange.server.run(
        "UPDATE layers n SET login = (SELECT CASE WHEN NOT EXISTS (SELECT FROM layers WHERE round = n.round AND login "
        "= o.login) "
        "THEN login END FROM layers o WHERE person = n.person AND uid <> n.uid "
        "AND strpos($2, upper(encode(dataset, 'hex'))) > 0 ORDER BY ordinal DESC LIMIT 1) WHERE uid = $1",
        {member, datasets});
}

} // namespace

bool pushDatasets(SyncExchange& exchange)
{
    Database& db = exchange.db;
    Postgres& server = exchange.server;
    bool changed = false;
    for (Query rows = db.query("SELECT id, uid, name FROM datasets WHERE id IN (SELECT dataset FROM rounds)");
         rows.next();) {
        const int id = rows.integer(0);
        const Json uid = bytea(rows.blob(1));
        // The pull has merged the server's history into ours, and the judge's machines take turns.
        changed |= server
                       .run("INSERT INTO datasets AS old VALUES ($1, $2, '', 0, $3) ON CONFLICT (uid) DO UPDATE SET "
                            "history = $3 WHERE old.history IS DISTINCT FROM $3 RETURNING 1",
                            {uid, bytea(rows.blob(2)), bytea(QByteArray::fromStdString(store::storedHistory(db, id)))})
                       .next();
        Rows count = server.run("SELECT coalesce(max(position) + 1, 0) FROM documents WHERE dataset = $1", {uid});
        count.next();
        RowBatch batch(
            server, "documents",
            {"dataset", "position", "uid", "name", "numeric_name", "split", "group_name", "text", "time_codes"});
        for (Query row = db.query("SELECT key, uid, name, numeric_name, split, group_name, text, extra FROM documents "
                                  "WHERE key >= ? AND key < ?",
                                  store::rowKey(id, int(count.number(0))), store::rowKey(id + 1, 0));
             row.next();)
            batch.add({uid, store::indexOfKey(row.int64(0)), bytea(row.blob(1)), bytea(row.blob(2)),
                       row.integer(3) != 0, bytea(row.blob(4)), bytea(row.blob(5)), bytea(row.blob(6)),
                       bytea(QByteArray::fromStdString(TimeCodes::in(row.bytes(7)).members()))});
        batch.flush();
    }
    return changed;
}

bool pushRounds(SyncExchange& exchange)
{
    Database& db = exchange.db;
    QHash<LayerId, QString> people;
    for (const Round& round : store::allRounds(db)) {
        pushRound(exchange, round);
        for (const Member& member : round.members)
            people[member.layer] = member.name;
    }
    bool newMembers = false;
    Query rows = db.query(
        "SELECT l.id, l.uid, d.uid, r.uid, l.name, role, merge_gap, turns, r.id FROM layers l "
        "JOIN datasets d ON d.id = l.dataset LEFT JOIN members ON layer = l.id "
        "LEFT JOIN rounds r ON r.id = round WHERE parent = 0 AND d.id IN (SELECT dataset FROM rounds) ORDER BY l.id");
    while (rows.next()) {
        const LayerId id = rows.integer(0);
        const Json uid = bytea(rows.blob(1));
        const bool isMember = people.contains(id);
        const bool isNew = !exchange.server.run("SELECT FROM layers WHERE uid = $1", {uid}).next();
        exchange.server.run(
            "INSERT INTO layers AS old (uid, dataset, round, name, role, merge_gap, person, turns) "
            "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (uid) DO UPDATE SET round = coalesce($3, old.round), "
            "name = $4, role = $5, merge_gap = $6, person = coalesce($7, old.person), turns = greatest($8, old.turns)",
            {uid, bytea(rows.blob(2)), isMember ? bytea(rows.blob(3)) : Json(), bytea(rows.blob(4)), rows.integer(5),
             rows.integer(6), isMember ? bytea(people[id].toUtf8()) : Json(), rows.int64(7)});
        if (isMember && isNew)
            inheritRole(exchange, uid);
        if (isMember && (isNew || !exchange.isKnown(rows.blob(3)))) {
            pushAssignments(exchange, id, rows.integer(8));
            newMembers = true;
        }
    }
    return newMembers;
}

} // namespace spanbench
