#include "core/store/Members.h"

#include "core/model/GuideChanges.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

void addMember(Database& db, RoundId round, LayerId layer, const QString& person)
{
    // The layer may have been in a round that was removed.
    db.run("DELETE FROM reassignments WHERE key >= ? AND key < ?", rowKey(layer, 0), rowKey(layer + 1, 0));
    db.run("INSERT INTO members (layer, round, merged, person) VALUES (?, ?, 0, ?)", layer, round, person);
}

void renamePerson(Database& db, const QString& before, const QString& after)
{
    for (const Round& each : allRounds(db)) {
        if (each.placeOf(before) < 0)
            continue;
        if (each.placeOf(after) >= 0)
            throw Error(Error::Refused, tr("“%1” is another annotator of “%2”.").arg(after, each.name));
        db.run("UPDATE members SET person = ? WHERE layer = ?", after, each.members[each.placeOf(before)].layer);
    }
}

void setHasLeft(Database& db, LayerId member, bool hasLeft)
{
    db.run("UPDATE members SET turns = turns + 1 WHERE layer = ? AND turns % 2 != ?", member, hasLeft);
}

QList<LayerId> layersOfPerson(Database& db, DatasetId dataset, const QString& person)
{
    QList<LayerId> layers;
    for (const Round& each : rounds(db, dataset)) {
        if (const int place = each.placeOf(person); place >= 0)
            layers << each.members[place].layer;
    }
    return layers;
}

QString readGuide(Database& db, DatasetId dataset, const QString& person)
{
    QString latest;
    for (const LayerId layer : layersOfPerson(db, dataset, person)) {
        if (Query row = db.query("SELECT read_guide FROM members WHERE layer = ? AND read_guide != ''", layer);
            row.next())
            latest = row.text(0);
    }
    return latest;
}

void setReadGuide(Database& db, DatasetId dataset, const QString& person, const QString& text)
{
    Transaction transaction(db);
    for (const LayerId layer : layersOfPerson(db, dataset, person))
        db.run("UPDATE members SET read_guide = ? WHERE layer = ?", text, layer);
    transaction.commit();
}

void startReadGuide(Database& db, DatasetId dataset, const QString& person)
{
    if (readGuide(db, dataset, person).isEmpty())
        setReadGuide(db, dataset, person, guideText(store::dataset(db, dataset).ontology));
}

bool assignDocument(Database& db, LayerId layer, DocumentIndex document, const SpanList& spans)
{
    return db.run("INSERT OR IGNORE INTO annotations (key, state, spans, fidelity, dropped, remarks) "
                  "VALUES (?, ?, ?, 0, 0, x'')",
                  rowKey(layer, document), spans.empty() ? State::Untouched : State::Draft, encodeSpans(spans)) > 0;
}

std::vector<qint64> finishingTimes(Database& db, LayerId member)
{
    std::vector<qint64> times;
    Query rows = db.query("SELECT changed FROM annotations WHERE key >= ? AND key < ? AND state = ? AND changed > 0",
                          rowKey(member, 0), rowKey(member + 1, 0), State::Finished);
    while (rows.next())
        times.push_back(rows.int64(0));
    return times;
}

qint64 turnsOf(Database& db, LayerId member, DocumentIndex document)
{
    return db.scalar("SELECT turns FROM reassignments WHERE key = ?", rowKey(member, document));
}

bool advanceTurns(Database& db, LayerId member, DocumentIndex document, qint64 turns)
{
    return db.run("INSERT INTO reassignments VALUES (?1, ?2) ON CONFLICT DO UPDATE SET turns = ?2 WHERE turns < ?2",
                  rowKey(member, document), turns) > 0;
}

std::vector<DocumentIndex> takenFrom(Database& db, LayerId member)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM reassignments WHERE key >= ? AND key < ? AND turns % 2 = 1 ORDER BY key",
                          rowKey(member, 0), rowKey(member + 1, 0));
    while (rows.next())
        documents.push_back(indexOfKey(rows.int64(0)));
    return documents;
}

} // namespace spanbench::store
