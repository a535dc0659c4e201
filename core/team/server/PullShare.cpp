#include "core/team/server/PullShare.h"

#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/Packets.h"
#include "core/store/Rounds.h"
#include "core/team/Share.h"
#include "core/team/server/Postgres.h"
#include "core/team/server/SyncExchange.h"

#include <algorithm>

namespace spanbench {

namespace {

void takeAssignments(SyncExchange& exchange, const Round& round, Rows rows)
{
    Database& db = exchange.db;
    const LayerId member = round.members.value(0).layer;
    while (rows.next()) {
        exchange.progress.throwIfCancelled();
        Document document{int(rows.number(0)), rows.text(2), Text(rows.text(3)), rows.text(4), rows.text(5)};
        document.readTimeCodes(rows.text(7).toStdString());
        const DocumentIndex index = addDocumentToShare(db, round, rows.blob(1), document, rows.number(6) != 0);
        exchange.news.catalog |= store::assignDocument(db, member, index);
        exchange.news.catalog |= rows.number(8) > 0 && store::advanceTurns(db, member, index, rows.number(8));
    }
}

} // namespace

std::vector<PacketContents> roundsOfPerson(Postgres& server, const QList<QByteArray>& members)
{
    std::vector<PacketContents> all;
    Rows rows =
        server.run("SELECT r.uid, d.uid, l.uid, r.name, d.name, person, l.name, judge, starting_point, suggestions, "
                   "issue FROM layers l JOIN rounds r ON r.uid = l.round JOIN datasets d ON d.uid = l.dataset "
                   "ORDER BY r.ordinal");
    while (rows.next())
        all.push_back({.roundUid = rows.blob(0),
                       .datasetUid = rows.blob(1),
                       .memberUid = rows.blob(2),
                       .roundName = rows.text(3),
                       .datasetName = rows.text(4),
                       .memberName = rows.isNull(5) ? personOfLayer(rows.text(6), rows.text(3)) : rows.text(5),
                       .layerName = rows.text(6),
                       .judge = rows.text(7),
                       .startingPoint = rows.text(8),
                       .allowsSuggestions = rows.number(9) != 0,
                       .issue = rows.number(10)});
    const auto isGiven = [&](const PacketContents& each) { return members.contains(each.memberUid); };
    const auto own = std::ranges::find_if(all, isGiven);
    if (own == all.end())
        return {};
    std::erase_if(all, [&, dataset = own->datasetUid, person = own->memberName](const PacketContents& each) {
        return each.datasetUid != dataset || (each.memberName != person && !isGiven(each));
    });
    return all;
}

std::function<void()> fetchShare(SyncExchange& exchange)
{
    Database& db = exchange.db;
    const QList<Round> own = store::allRounds(db);
    QList<QByteArray> members;
    for (const Round& round : own)
        members << store::layerUid(db, round.members.value(0).layer);
    const std::vector<PacketContents> rounds = roundsOfPerson(exchange.server, members);
    if (rounds.empty())
        throw Error(Error::Refused, tr("This role is not “%1” of “%2” on the server. Ask the judge.")
                                        .arg(own.last().members.value(0).name, own.last().name));
    exchange.issue = rounds.front().issue;
    // Its rows may be older than the last sync, if the role was given later.
    if (std::ranges::any_of(rounds, [&](const PacketContents& each) { return !members.contains(each.memberUid); }))
        exchange.link.cursor = exchange.link.ownStamp = 0;

    std::vector<Rows> assignments;
    assignments.reserve(rounds.size());
    for (const PacketContents& round : rounds)
        assignments.push_back(exchange.server.run(
            "SELECT a.position, d.uid, name, text, split, group_name, numeric_name, time_codes, turns FROM assignments "
            "a "
            "JOIN documents d ON d.dataset = $2 AND d.position = a.position WHERE a.layer = $1 AND stamp >= $3::xid8 "
            "ORDER BY a.position",
            {bytea(round.memberUid), bytea(round.datasetUid), exchange.link.cursor}));
    return [&exchange, rounds, assignments] {
        for (size_t i = 0; i < rounds.size(); ++i) {
            if (store::roundWithUid(exchange.db, rounds[i].roundUid) == 0) {
                addRoundToShare(exchange.db, rounds[i]);
                exchange.db.run("INSERT OR IGNORE INTO team_known VALUES (?), (?)", rounds[i].roundUid,
                                rounds[i].memberUid);
                exchange.news.catalog = true;
            }
            takeAssignments(exchange, store::round(exchange.db, store::roundWithUid(exchange.db, rounds[i].roundUid)),
                            assignments[i]);
        }
    };
}

} // namespace spanbench
