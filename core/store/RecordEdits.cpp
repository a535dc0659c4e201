#include "core/store/RecordEdits.h"

#include "core/base/Error.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/ImportedFiles.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {
namespace {

void setInRound(Database& db, RoundId round, DocumentIndex document, bool isIn)
{
    if (isIn)
        db.run("INSERT OR IGNORE INTO round_documents (key, position) SELECT ?, ? FROM rounds WHERE id = ?",
               rowKey(round, document), document, round);
    else if (!hasLeftProject(db, round))
        db.run("DELETE FROM round_documents WHERE key = ?1 AND NOT EXISTS (SELECT 1 FROM decisions WHERE key = ?1 AND "
               "content != '')",
               rowKey(round, document));
}

void applyRecordChange(Database& db, const RecordChange& change)
{
    const Json value = parseJson(change.after);
    const auto text = [&](const char* name) { return stringOf(member(value, name)); };
    const qint64 key = rowKey(change.owner, change.documents.start);
    switch (change.kind) {
    case RecordChange::Presence:
        for (DocumentIndex index = change.documents.start; index < change.documents.end; ++index)
            setAbsence(db, change.owner, index, Absence(integerOf(value)));
        break;
    case RecordChange::InRound:
        for (DocumentIndex index = change.documents.start; index < change.documents.end; ++index)
            setInRound(db, change.owner, index, value == true);
        break;
    case RecordChange::Details:
        // A split that the user has made stays, and the file's is what they can go back to.
        db.run("UPDATE documents SET split = iif(imported_split IS NULL, ?1, split), "
               "imported_split = iif(imported_split IS NULL, NULL, ?1), group_name = ?2 WHERE key = ?3",
               text("split"), text("group"), key);
        break;
    case RecordChange::AsImported:
        db.run("INSERT OR REPLACE INTO originals SELECT key, ?, ? FROM annotations WHERE key = ?",
               integerOf(member(value, "state")), QByteArray::fromBase64(text("spans").toLatin1()), key);
        forgetOriginalIfEqual(db, change.owner, change.documents.start);
        break;
    case RecordChange::Remarks:
        db.run("UPDATE annotations SET fidelity = ?, dropped = ?, remarks = ?, extra = ? WHERE key = ?",
               integerOf(member(value, "fidelity")), integerOf(member(value, "dropped")), text("remarks").toUtf8(),
               text("extra"), key);
        break;
    case RecordChange::File:
        if (db.run("UPDATE layers SET fingerprint = iif(source = ?, ?, fingerprint) WHERE id = ?", text("path"),
                   text("fingerprint"), change.owner) > 0)
            saveImportedFile(db, ImportedFile::fromJson(change.owner, value));
        break;
    case RecordChange::OntologyFile:
        saveImportedOntology(db, change.owner, change.after);
        break;
    case RecordChange::Name:
        // By the time of an undo, another dataset may have that name.
        db.run("UPDATE datasets SET name = ? WHERE id = ?", freeDatasetName(db, stringOf(value)), change.owner);
        break;
    }
}

} // namespace

std::string asImportedValue(const Annotation& annotation)
{
    return dumpJson(
        {{"state", int(annotation.state)}, {"spans", encodeSpans(annotation.spans).toBase64().toStdString()}});
}

void applyRecordChanges(Database& db, const RecordChanges& changes)
{
    for (const RecordChange& change : changes.all)
        applyRecordChange(db, change);
}

bool keptDocumentsOfRounds(Database& db, const RecordChanges& changes)
{
    return std::ranges::any_of(changes.all, [&](const RecordChange& change) {
        return change.kind == RecordChange::Presence && Absence(integerOf(parseJson(change.after))) != Absence::None &&
               db.scalar("SELECT count(*) FROM removed_documents WHERE key >= ? AND key < ?",
                         rowKey(change.owner, change.documents.start),
                         rowKey(change.owner, change.documents.end)) < change.documents.length();
    });
}

void recordRecordChanges(Database& db, qint64 edit, const RecordChanges& changes)
{
    QByteArray lines;
    for (const auto& [kind, owner, documents, before, after] : changes.all)
        lines += QByteArray::fromStdString(
                     dumpJson(Json::array({int(kind), owner, documents.start, documents.end, before, after}))) +
                 '\n';
    constexpr int fastest = 1;
    db.run("INSERT INTO record_changes VALUES (?, ?, ?)", edit, changes.dataset, qCompress(lines.trimmed(), fastest));
}

std::optional<RecordChanges> recordedRecordChanges(Database& db, qint64 edit)
{
    Query row = db.query("SELECT dataset, content FROM record_changes WHERE edit = ?", edit);
    if (!row.next())
        return std::nullopt;
    RecordChanges changes{row.integer(0)};
    try {
        for (const QByteArray& line : qUncompress(row.blob(1)).split('\n')) {
            const Json json = parseJson(viewOf(line));
            changes.all.push_back({json.at(0).get<RecordChange::Kind>(),
                                   json.at(1).get<int>(),
                                   {json.at(2).get<int>(), json.at(3).get<int>()},
                                   json.at(4).get<std::string>(),
                                   json.at(5).get<std::string>()});
        }
    } catch (const Json::exception&) {
        throw Error(Error::Storage, tr("The project holds a damaged step of undo. Open an earlier copy of it."));
    }
    return changes;
}

void abandonUndoneRecordChanges(Database& db, DatasetId dataset)
{
    db.run(
        "UPDATE edits SET standing = 2 WHERE scope = 0 AND standing = 1 AND id >= (SELECT min(id) FROM record_changes "
        "JOIN edits ON id = edit WHERE dataset = ? AND standing = 1)",
        dataset);
}

} // namespace spanbench::store
