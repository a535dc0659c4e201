#include "core/review/Round.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

namespace spanbench {

QStringList Round::namesOf(MemberSet set) const
{
    QStringList names;
    for (int i = 0; i < size(); ++i) {
        if (set & memberBit(i))
            names << members[i].name;
    }
    return names;
}

namespace store {

QList<Round> rounds(Database& db, DatasetId dataset)
{
    QList<Round> all;
    for (Query rows = db.query("SELECT id FROM rounds WHERE dataset = ? ORDER BY id", dataset); rows.next();)
        all << round(db, rows.integer(0));
    return all;
}

Round round(Database& db, RoundId id)
{
    Query row = db.query("SELECT dataset, name, judge, starting_point, packet FROM rounds WHERE id = ?", id);
    if (!row.next())
        throw Error(Error::Conflict, tr("The round is no longer in the project."));
    Round found{id, row.integer(0), row.text(1), row.text(2), row.text(3), row.integer(4) != 0};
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

QStringList neighbours(Database& db, const Dataset& dataset, const Round& round, const Document& document,
                       int direction, int count)
{
    // A packet holds only some documents, so those next to each other there may have been far apart.
    const auto positionOf = [&](DocumentIndex index) {
        return round.packet ? db.scalar("SELECT position FROM round_documents WHERE key = ?", rowKey(round.id, index))
                            : index;
    };
    QStringList texts;
    for (int step = direction; texts.size() < count && !document.group.isEmpty(); step += direction) {
        const DocumentIndex index = document.index + step;
        if (index < 0 || index >= dataset.documentCount || positionOf(index) != positionOf(document.index) + step)
            break;
        const Document other = documentHead(db, dataset.id, index);
        if (other.group != document.group)
            break;
        texts.insert(direction < 0 ? 0 : texts.size(), excerpt(other.text.string(), 200));
    }
    return texts;
}

} // namespace store
} // namespace spanbench
