#include "core/store/Rounds.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

namespace spanbench::store {

QList<Round> rounds(Database& db, DatasetId dataset)
{
    QList<Round> all;
    for (Query rows = db.query("SELECT id FROM rounds WHERE dataset = ? ORDER BY id", dataset); rows.next();)
        all << round(db, rows.integer(0));
    return all;
}

Round round(Database& db, RoundId id)
{
    Query row =
        db.query("SELECT dataset, name, judge, starting_point, packet, suggestions FROM rounds WHERE id = ?", id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The round is no longer in the project."));
    Round found{id, row.integer(0), row.text(1), row.text(2), row.text(3), row.integer(4) != 0};
    found.allowsSuggestions = row.integer(5) != 0;
    Query members =
        db.query("SELECT id, name, merged FROM members JOIN layers ON id = layer WHERE round = ? ORDER BY id", id);
    while (members.next())
        found.members.append({members.integer(0), members.text(1), members.int64(2)});
    return found;
}

void removeRound(Database& db, RoundId id)
{
    Transaction transaction(db);
    for (const Member& member : round(db, id).members)
        sealEdits(db, member.layer);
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
    while (rows.next()) {
        const auto state = State(rows.integer(1));
        const bool shared = !rows.isNull(2) && state == State::Finished;
        all.push_back({indexOfKey(rows.int64(0)), state, shared && spansIn(2) != spansIn(3), shared});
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

void addMember(Database& db, RoundId round, LayerId layer)
{
    db.run("INSERT INTO members VALUES (?, ?, 0)", layer, round);
}

void addRoundDocument(Database& db, RoundId round, DocumentIndex document, DocumentIndex position)
{
    db.run("INSERT INTO round_documents (key, position) VALUES (?, ?)", rowKey(round, document), position);
}

void assignDocument(Database& db, LayerId layer, DocumentIndex document, const SpanList& spans)
{
    db.run("INSERT INTO annotations (key, state, spans, fidelity, dropped, remarks) VALUES (?, ?, ?, 0, 0, x'')",
           rowKey(layer, document), spans.empty() ? State::Untouched : State::Draft, encodeSpans(spans));
}

DocumentIndex lastDocumentOfRound(Database& db, RoundId round)
{
    return indexOfKey(db.scalar("SELECT max(key) FROM round_documents WHERE key < ?", rowKey(round + 1, 0)));
}

void forEachRoundDocument(Database& db, const Round& round, DocumentIndex first, DocumentIndex last,
                          const std::function<void(Document, std::string_view decisions)>& visit)
{
    Query rows =
        db.query("SELECT r.key, name, text, split, group_name, content, extra FROM round_documents r "
                 "JOIN documents d ON d.key = r.key + ? LEFT JOIN decisions c ON c.key = r.key "
                 "WHERE r.key BETWEEN ? AND ? ORDER BY r.key",
                 rowKey(round.dataset, 0) - rowKey(round.id, 0), rowKey(round.id, first), rowKey(round.id, last));
    while (rows.next()) {
        Document found{indexOfKey(rows.int64(0)), rows.text(1), Text(rows.text(2)), rows.text(3), rows.text(4)};
        found.readTimeCodes(rows.bytes(6));
        visit(std::move(found), rows.bytes(5));
    }
}

void setSharedVerdict(Database& db, RoundId round, DocumentIndex document, const std::optional<SpanList>& verdict)
{
    db.run("UPDATE round_documents SET shared = ? WHERE key = ?",
           verdict ? std::optional(encodeSpans(*verdict)) : std::nullopt, rowKey(round, document));
}

void clearSharedVerdicts(Database& db, RoundId round)
{
    db.run("UPDATE round_documents SET shared = NULL WHERE key >= ? AND key < ?", rowKey(round, 0),
           rowKey(round + 1, 0));
}

} // namespace spanbench::store
