#include "core/store/Packets.h"

#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

RoundId packetRound(Database& db)
{
    return RoundId(db.scalar("SELECT id FROM rounds WHERE packet ORDER BY id"));
}

RoundIdentity roundIdentity(Database& db, RoundId round)
{
    Query row =
        db.query("SELECT r.uid, d.uid, issue FROM rounds r JOIN datasets d ON d.id = r.dataset WHERE r.id = ?", round);
    return row.next() ? RoundIdentity{row.blob(0), row.blob(1), row.int64(2)} : RoundIdentity();
}

void startNextIssue(Database& db, RoundId round)
{
    db.run("UPDATE rounds SET issue = issue + 1 WHERE id = ?", round);
}

bool advanceToIssue(Database& db, RoundId round, qint64 issue)
{
    return db.run("UPDATE rounds SET issue = ?1 WHERE id = ?2 AND issue < ?1", issue, round) > 0;
}

void noteMerge(Database& db, LayerId member)
{
    db.run("UPDATE members SET merged = ? WHERE layer = ?", nowMs(), member);
}

void setDatasetUid(Database& db, DatasetId dataset, const QByteArray& uid)
{
    db.run("UPDATE datasets SET uid = ? WHERE id = ?", uid, dataset);
}

void setLayerUid(Database& db, LayerId layer, const QByteArray& uid)
{
    db.run("UPDATE layers SET uid = ? WHERE id = ?", uid, layer);
}

void forEachMemberDocument(Database& db, const Round& round, LayerId member,
                           const std::function<void(MemberDocument&)>& visit)
{
    Query rows = db.query("SELECT r.key, d.uid, position, name, text, split, group_name, numeric_name, shared, d.extra "
                          "FROM round_documents r JOIN annotations a ON a.key = r.key - ?1 + ?3 "
                          "JOIN documents d ON d.key = r.key - ?1 + ?4 WHERE r.key >= ?1 AND r.key < ?2 ORDER BY r.key",
                          rowKey(round.id, 0), rowKey(round.id + 1, 0), rowKey(member, 0), rowKey(round.dataset, 0));
    while (rows.next()) {
        MemberDocument found{indexOfKey(rows.int64(0)),
                             rows.blob(1),
                             {rows.integer(2), rows.text(3), Text(rows.text(4)), rows.text(5), rows.text(6)},
                             rows.integer(7) != 0,
                             rows.isNull(8) ? std::nullopt : std::optional(decodeSpans(rows.bytes(8)))};
        found.document.readTimeCodes(rows.bytes(9));
        visit(found);
    }
}

QHash<QByteArray, DocumentIndex> documentsByUid(Database& db, const Round& round, LayerId member)
{
    QHash<QByteArray, DocumentIndex> found;
    Query rows = db.query("SELECT a.key, uid FROM annotations a JOIN documents d ON d.key = a.key - ?1 + ?3 WHERE "
                          "a.key >= ?1 AND a.key < ?2",
                          rowKey(member, 0), rowKey(member + 1, 0), rowKey(round.dataset, 0));
    while (rows.next())
        found.insert(rows.blob(1), indexOfKey(rows.int64(0)));
    return found;
}

bool hasDocumentAt(Database& db, const Round& round, LayerId member, DocumentIndex index, const QByteArray& uid)
{
    return db.scalar("SELECT uid = ? FROM documents d, annotations a WHERE d.key = ? AND a.key = ?", uid,
                     rowKey(round.dataset, index), rowKey(member, index)) != 0;
}

bool documentHasText(Database& db, DatasetId dataset, DocumentIndex index, const QString& text)
{
    return db.scalar("SELECT text = ? FROM documents WHERE key = ?", text, rowKey(dataset, index)) != 0;
}

DocumentIndex documentAtPosition(Database& db, DocumentIndex position)
{
    Query row = db.query("SELECT key FROM round_documents WHERE position = ?", position);
    return row.next() ? indexOfKey(row.int64(0)) : -1;
}

bool documentHasUid(Database& db, DatasetId dataset, DocumentIndex index, const QByteArray& uid)
{
    return db.scalar("SELECT uid = ? FROM documents WHERE key = ?", uid, rowKey(dataset, index)) != 0;
}

DocumentIndex addPacketDocument(Database& db, DatasetId dataset, const QByteArray& uid, const Document& document,
                                bool numericName)
{
    const DocumentIndex index = indexOfKey(db.scalar("SELECT max(key) + 1 FROM documents WHERE key >= ? AND key < ?",
                                                     rowKey(dataset, 0), rowKey(dataset + 1, 0)));
    db.run("INSERT INTO documents (key, uid, name, numeric_name, split, group_name, text, extra) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
           rowKey(dataset, index), uid, document.name, numericName, document.split, document.group,
           document.text.string(), document.timeCodes.members());
    return index;
}

} // namespace spanbench::store
