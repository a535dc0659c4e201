#include "core/store/Rounds.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Comments.h"
#include "core/store/Edits.h"
#include "core/store/Members.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/ServerLink.h"

#include <algorithm>

namespace spanbench::store {

QList<Round> rounds(Database& db, DatasetId dataset)
{
    QList<Round> all;
    for (Query rows = db.query("SELECT id FROM rounds WHERE dataset = ? ORDER BY id", dataset); rows.next();)
        all << round(db, rows.integer(0));
    return all;
}

QList<Round> allRounds(Database& db)
{
    QList<Round> all;
    for (Query rows = db.query("SELECT id FROM rounds ORDER BY id"); rows.next();)
        all << round(db, rows.integer(0));
    return all;
}

Round round(Database& db, RoundId id)
{
    Query row = db.query("SELECT dataset, name, judge, starting_point, packet, suggestions, "
                         "(SELECT id FROM layers WHERE uid = expert) FROM rounds WHERE id = ?",
                         id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The round is no longer in the project."));
    Round found{id, row.integer(0), row.text(1), row.text(2), row.text(3), row.integer(4) != 0};
    found.allowsSuggestions = row.integer(5) != 0;
    found.expert = row.integer(6);
    Query members = db.query(
        "SELECT id, name, merged, person, turns FROM members JOIN layers ON id = layer WHERE round = ? ORDER BY id",
        id);
    while (members.next())
        found.members.append({members.integer(0),
                              members.bytes(3).empty() ? personOfLayer(members.text(1), found.name) : members.text(3),
                              members.int64(2), isTakenAway(members.int64(4))});
    return found;
}

void removeRound(Database& db, RoundId id)
{
    Transaction transaction(db);
    for (const Member& member : round(db, id).members) {
        sealEdits(db, member.layer);
        // The server keeps the round, and nobody should go on working for it.
        for (const Assignment& own : link(db) ? assignments(db, id, member.layer) : std::vector<Assignment>()) {
            if (own.state != State::Finished)
                advanceTurns(db, member.layer, own.document, turnsOf(db, member.layer, own.document) + 1);
        }
    }
    db.run("DELETE FROM edits WHERE id IN (SELECT edit FROM decision_changes WHERE round = ?)", id);
    db.run("DELETE FROM decisions WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM round_documents WHERE key >= ? AND key < ?", rowKey(id, 0), rowKey(id + 1, 0));
    db.run("DELETE FROM rounds WHERE id = ?", id);
    transaction.commit();
}

std::vector<Assignment> assignments(Database& db, RoundId round, LayerId layer)
{
    std::vector<Assignment> all;
    if (round == 0) {
        all.resize(dataset(db, store::layer(db, layer).dataset).documentCount);
        for (int i = 0; i < std::ssize(all); ++i)
            all[i].document = i;
        Query rows = db.query("SELECT key, state FROM annotations WHERE key >= ? AND key < ?", rowKey(layer, 0),
                              rowKey(layer, int(all.size())));
        while (rows.next())
            all[indexOfKey(rows.int64(0))].state = State(rows.integer(1));
        auto removed = RemovedDocuments::ofLayer(db, layer);
        for (Assignment& each : all) {
            each.excluded = removed.absenceOf(each.document) == Absence::Excluded;
            if (removed.hides(each.document, WithExcluded::Yes))
                each.document = -1;
        }
        std::erase_if(all, [](const Assignment& each) { return each.document < 0; });
        return all;
    }
    const RetiredLabels retired = retiredLabels(db, layer);
    Query rows = db.query("SELECT r.key, state, shared, spans FROM round_documents r JOIN annotations a "
                          "ON a.key = r.key - ?1 + ?3 WHERE r.key >= ?1 AND r.key < ?2 ORDER BY r.key",
                          rowKey(round, 0), rowKey(round + 1, 0), rowKey(layer, 0));
    const auto spansIn = [&](int column) { return withCurrentLabels(decodeSpans(rows.bytes(column)), retired); };
    const std::vector<DocumentIndex> taken = takenFrom(db, layer);
    const std::vector<DocumentIndex> sentBack = sentBackTo(db, round, layer);
    while (rows.next()) {
        const auto state = State(rows.integer(1));
        const DocumentIndex document = indexOfKey(rows.int64(0));
        if (state != State::Finished && std::ranges::binary_search(taken, document))
            continue;
        const bool shared = !rows.isNull(2) && state == State::Finished;
        all.push_back({document, state, shared && spansIn(2) != spansIn(3), shared, false,
                       std::ranges::binary_search(sentBack, document)});
    }
    return all;
}

std::optional<SpanList> sharedVerdict(Database& db, RoundId round, LayerId layer, DocumentIndex document)
{
    Query row =
        db.query("SELECT shared FROM round_documents WHERE key = ? AND shared NOT NULL", rowKey(round, document));
    if (!row.next() || annotation(db, layer, document).state != State::Finished)
        return std::nullopt;
    return withCurrentLabels(decodeSpans(row.bytes(0)), retiredLabels(db, layer));
}

bool hasRoundNamed(Database& db, DatasetId dataset, const QString& name)
{
    return db.scalar("SELECT 1 FROM rounds WHERE dataset = ? AND name = ?", dataset, name) != 0;
}

RoundId roundWithUid(Database& db, const QByteArray& uid)
{
    return RoundId(db.scalar("SELECT id FROM rounds WHERE uid = ?", uid));
}

RoundId roundOfMember(Database& db, LayerId layer)
{
    return RoundId(db.scalar("SELECT round FROM members WHERE layer = ?", layer));
}

RoundId addRound(Database& db, const Round& round, const QByteArray& uid)
{
    // A packet starts below every issue, so that the first contents merged into it count as new.
    db.run("INSERT INTO rounds (uid, dataset, name, judge, starting_point, packet, issue, suggestions) VALUES (?, ?, "
           "?, ?, ?, ?, ?, ?)",
           uid, round.dataset, round.name, round.judge, round.startingPoint, round.packet, round.packet ? -1 : 0,
           round.allowsSuggestions);
    return RoundId(db.lastInsertId());
}

void setRoundSecrets(Database& db, RoundId round, const std::string& settings, const QByteArray& expert)
{
    db.run("UPDATE rounds SET settings = ?, expert = ? WHERE id = ?", settings, expert, round);
}

std::string roundSettings(Database& db, RoundId round)
{
    Query row = db.query("SELECT settings FROM rounds WHERE id = ?", round);
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

void addRoundDocument(Database& db, RoundId round, DocumentIndex document, DocumentIndex position)
{
    db.run("INSERT OR IGNORE INTO round_documents (key, position) VALUES (?, ?)", rowKey(round, document), position);
}

bool hasRoundDocument(Database& db, RoundId round, DocumentIndex document)
{
    return db.scalar("SELECT 1 FROM round_documents WHERE key = ?", rowKey(round, document)) != 0;
}

void markAsCalibration(Database& db, RoundId round, DocumentIndex document)
{
    db.run("UPDATE round_documents SET calibration = 1 WHERE key = ?", rowKey(round, document));
}

std::vector<DocumentIndex> calibrationDocuments(Database& db, RoundId round)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM round_documents WHERE key >= ? AND key < ? AND calibration ORDER BY key",
                          rowKey(round, 0), rowKey(round + 1, 0));
    while (rows.next())
        documents.push_back(indexOfKey(rows.int64(0)));
    return documents;
}

std::string storedDecisions(Database& db, RoundId round, DocumentIndex document)
{
    Query row = db.query("SELECT content FROM decisions WHERE key = ?", rowKey(round, document));
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

DocumentIndex lastDocumentOfRound(Database& db, RoundId round)
{
    return indexOfKey(db.scalar("SELECT max(key) FROM round_documents WHERE key < ?", rowKey(round + 1, 0)));
}

void forEachRoundDocument(Database& db, const Round& round, DocumentIndex first, DocumentIndex last,
                          const std::function<void(Document, std::string_view decisions, bool calibration)>& visit)
{
    Query rows =
        db.query("SELECT r.key, name, text, split, group_name, content, extra, calibration FROM round_documents r "
                 "JOIN documents d ON d.key = r.key + ? LEFT JOIN decisions c ON c.key = r.key "
                 "WHERE r.key BETWEEN ? AND ? ORDER BY r.key",
                 rowKey(round.dataset, 0) - rowKey(round.id, 0), rowKey(round.id, first), rowKey(round.id, last));
    while (rows.next()) {
        Document found{indexOfKey(rows.int64(0)), rows.text(1), Text(rows.text(2)), rows.text(3), rows.text(4)};
        found.readTimeCodes(rows.bytes(6));
        visit(std::move(found), rows.bytes(5), rows.integer(7) != 0);
    }
}

void setSharedVerdict(Database& db, RoundId round, DocumentIndex document, const std::optional<SpanList>& verdict,
                      const std::string& reasons)
{
    db.run("UPDATE round_documents SET shared = ?, reasons = ? WHERE key = ?",
           verdict ? std::optional(encodeSpans(*verdict)) : std::nullopt, reasons, rowKey(round, document));
}

std::string sharedReasons(Database& db, RoundId round, DocumentIndex document)
{
    Query row = db.query("SELECT reasons FROM round_documents WHERE key = ?", rowKey(round, document));
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

void clearSharedVerdicts(Database& db, RoundId round)
{
    db.run("UPDATE round_documents SET shared = NULL, reasons = '' WHERE key >= ? AND key < ?", rowKey(round, 0),
           rowKey(round + 1, 0));
}

} // namespace spanbench::store
