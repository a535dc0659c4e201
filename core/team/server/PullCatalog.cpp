
#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Rounds.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/SyncExchange.h"

#include <map>

namespace spanbench {

namespace {

/// What the server has of one dataset.
struct ServerCatalog {
    DatasetId dataset = 0;

    qint64 lastDocument = 0; // of ours
    Rows documents;
    Rows removals;
    Rows rounds;
    Rows layers;
    /// By layer: all of a member who is new here, and of the others those that have changed.
    std::map<QByteArray, Rows> assignments;
};

ServerCatalog fetchDataset(SyncExchange& exchange, DatasetId dataset, const Json& uid)
{
    Postgres& server = exchange.server;
    ServerCatalog found{dataset};
    found.lastDocument = store::indexOfKey(
        exchange.db.scalar("SELECT coalesce(max(key), ?1) FROM documents WHERE key >= ?1 AND key < ?2",
                           store::rowKey(dataset, 0), store::rowKey(dataset + 1, 0)));
    // From the last that both should have, to notice if each side has added its own.
    found.documents =
        server.run("SELECT position, uid, name, numeric_name, split, group_name, text, time_codes FROM documents WHERE "
                   "dataset = $1 AND "
                   "position >= least($2::int, (SELECT max(position) FROM documents WHERE dataset = $1)) ORDER BY 1",
                   {uid, found.lastDocument});
    found.removals =
        server.run("SELECT position, removed, absence FROM removals WHERE dataset = $1 AND stamp >= $2::xid8",
                   {uid, exchange.link.cursor});
    found.rounds = server.run("SELECT uid, name, judge, starting_point, suggestions, content FROM rounds LEFT JOIN "
                              "round_secrets ON round = uid WHERE dataset = $1 ORDER BY ordinal",
                              {uid});
    found.layers = server.run(
        "SELECT uid, round, name, role, merge_gap, person, turns, uid IN (SELECT layer FROM assignments WHERE stamp >= "
        "$2::xid8 AND stamp <> $3::xid8) FROM layers WHERE dataset = $1 ORDER BY ordinal",
        {uid, exchange.link.cursor, exchange.link.ownStamp});
    for (Rows rows = found.layers; rows.next();) {
        const bool wasRemoved = store::roundWithUid(exchange.db, rows.blob(1)) == 0 && exchange.isKnown(rows.blob(1));
        const bool isNew = store::roundOfMember(exchange.db, store::layerWithUid(exchange.db, rows.blob(0))) == 0;
        if (!rows.isNull(1) && !wasRemoved && (isNew || rows.number(7) != 0))
            found.assignments[rows.blob(0)] =
                server.run("SELECT position, turns FROM assignments WHERE layer = $1 AND stamp >= $2::xid8",
                           {bytea(rows.blob(0)), isNew ? 0 : exchange.link.cursor});
    }
    return found;
}

void takeDocuments(SyncExchange& exchange, const ServerCatalog& catalog)
{
    Database& db = exchange.db;
    const DatasetId dataset = catalog.dataset;
    const qint64 last = catalog.lastDocument;
    for (Rows rows = catalog.documents; rows.next();) {
        const qint64 key = store::rowKey(dataset, int(rows.number(0)));
        if (db.scalar("SELECT uid != ? FROM documents WHERE key = ?", rows.blob(1), key) != 0)
            throw Error(
                Error::Conflict,
                tr("Documents were added to “%1” both here and on another machine. Export your layers, and join again.")
                    .arg(store::dataset(db, dataset).name));
        if (rows.number(0) > last || last == 0)
            exchange.news.catalog |=
                db.run("INSERT OR IGNORE INTO documents (key, uid, name, numeric_name, split, group_name, text, extra) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       key, rows.blob(1), rows.text(2), rows.number(3), rows.text(4), rows.text(5), rows.text(6),
                       TimeCodes::in(rows.text(7).toStdString()).members()) > 0;
    }
    for (Rows rows = catalog.removals; rows.next();) {
        const auto document = DocumentIndex(rows.number(0));
        const bool removed = rows.number(1) != 0;
        // A restored server does not know of later removals.
        if (!exchange.isWaiting(OutboxKind::Removal, store::rowKey(dataset, document)) &&
            (removed || !exchange.news.serverRestored))
            exchange.news.catalog |=
                store::setAbsence(db, dataset, document, removed ? Absence(rows.number(2)) : Absence::None);
    }
}

void takeAssignments(SyncExchange& exchange, RoundId round, LayerId member, Rows rows)
{
    while (rows.next()) {
        const auto document = DocumentIndex(rows.number(0));
        store::addRoundDocument(exchange.db, round, document, document);
        exchange.news.catalog |= store::assignDocument(exchange.db, member, document);
        exchange.news.catalog |=
            rows.number(1) > 0 && store::advanceTurns(exchange.db, member, document, rows.number(1));
    }
}

void takeSecrets(Database& db, RoundId round, const Json& secrets)
{
    store::setRoundSecrets(db, round, stringOf(member(secrets, "settings")).toStdString(),
                           QByteArray::fromHex(stringOf(member(secrets, "expert")).toLatin1()));
    for (const Json& position : member(secrets, "calibration")) {
        const auto document = DocumentIndex(integerOf(position));
        store::addRoundDocument(db, round, document, document);
        store::markAsCalibration(db, round, document);
    }
}

void takeLayers(SyncExchange& exchange, const ServerCatalog& catalog)
{
    const DatasetId dataset = catalog.dataset;
    Database& db = exchange.db;
    const auto arrives = [&](const QByteArray& arrival) {
        exchange.news.catalog = true;
        db.run("INSERT OR IGNORE INTO team_known VALUES (?)", arrival);
    };
    for (Rows rows = catalog.rounds; rows.next();) {
        if (store::roundWithUid(exchange.db, rows.blob(0)) != 0 || exchange.isKnown(rows.blob(0)))
            continue;
        const RoundId round = store::addRound(db,
                                              {.dataset = dataset,
                                               .name = rows.text(1),
                                               .judge = rows.text(2),
                                               .startingPoint = rows.text(3),
                                               .allowsSuggestions = rows.number(4) != 0},
                                              rows.blob(0));
        takeSecrets(db, round, parseJson(viewOf(rows.blob(5))));
        arrives(rows.blob(0));
    }
    for (Rows rows = catalog.layers; rows.next();) {
        LayerId layer = store::layerWithUid(exchange.db, rows.blob(0));
        if (layer == 0 && !exchange.isKnown(rows.blob(0))) {
            layer = store::createLayer(db, {.dataset = dataset,
                                            .name = store::freeLayerName(db, dataset, rows.text(2)),
                                            .role = Role(std::clamp(rows.number(3), 0LL, 3LL)),
                                            .mergeGap = int(rows.number(4))});
            store::setLayerUid(db, layer, rows.blob(0));
            arrives(rows.blob(0));
        }
        const RoundId round = store::roundWithUid(exchange.db, rows.blob(1));
        if (layer == 0 || round == 0)
            continue;
        if (store::roundOfMember(db, layer) == 0)
            store::addMember(db, round, layer, rows.text(5));
        exchange.news.catalog |=
            db.run("UPDATE members SET turns = ?1 WHERE layer = ?2 AND turns < ?1", rows.number(6), layer) > 0;
        if (const auto assigned = catalog.assignments.find(rows.blob(0));
            assigned != catalog.assignments.end() && store::roundOfMember(db, layer) == round)
            takeAssignments(exchange, round, layer, assigned->second);
    }
}

} // namespace

std::function<void()> fetchCatalog(SyncExchange& exchange)
{
    std::vector<ServerCatalog> catalogs;
    for (Rows rows = exchange.server.run("SELECT uid FROM datasets"); rows.next();) {
        if (const auto dataset = DatasetId(exchange.db.scalar("SELECT id FROM datasets WHERE uid = ?", rows.blob(0)));
            dataset != 0)
            catalogs.push_back(fetchDataset(exchange, dataset, bytea(rows.blob(0))));
    }
    return [&exchange, catalogs] {
        for (const ServerCatalog& catalog : catalogs) {

            takeDocuments(exchange, catalog);
            takeLayers(exchange, catalog);
        }
    };
}

} // namespace spanbench
