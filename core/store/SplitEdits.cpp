#include "core/store/SplitEdits.h"

#include "core/store/ProjectFile.h"
#include <QDataStream>
#include <QIODevice>
#include <map>

namespace spanbench::store {

namespace {

constexpr auto splitStreamVersion = QDataStream::Qt_6_0;

QByteArray encodeSplitChange(const SplitChange& change)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(splitStreamVersion);
    out << qint32(change.values.size());
    for (const DocumentSplit& value : change.values)
        out << value.name << value.imported.has_value() << value.imported.value_or(QByteArray());
    out << change.before << change.after;
    constexpr int fastest = 1;
    return qCompress(bytes, fastest);
}

SplitChange decodeSplitChange(DatasetId dataset, const QByteArray& stored)
{
    QDataStream in(qUncompress(stored));
    in.setVersion(splitStreamVersion);
    SplitChange change{dataset};
    qint32 count = 0;
    for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count) {
        QByteArray name;
        bool replaced = false;
        QByteArray imported;
        in >> name >> replaced >> imported;
        change.values.append({name, replaced ? std::optional(imported) : std::nullopt});
    }
    in >> change.before >> change.after;
    const auto isValue = [&](int index) { return index >= 0 && index < change.values.size(); };
    if (in.status() != QDataStream::Ok || change.before.size() != change.after.size() ||
        !std::ranges::all_of(change.before, isValue) || !std::ranges::all_of(change.after, isValue))
        throw Error(Error::Storage, tr("The project holds damaged splits. Open an earlier copy of it."));
    return change;
}

/// A QByteArray would be bound as a blob, which equals no text.
std::optional<std::string_view> importedText(const DocumentSplit& split)
{
    return split.imported ? std::optional(viewOf(*split.imported)) : std::nullopt;
}

} // namespace

SplitChange currentSplits(Database& db, DatasetId dataset)
{
    SplitChange change{dataset};
    std::map<std::pair<QByteArray, std::optional<QByteArray>>, int> indexOfValue;
    Query rows = db.query("SELECT split, imported_split FROM documents WHERE key >= ? AND key < ? ORDER BY key",
                          rowKey(dataset, 0), rowKey(dataset + 1, 0));
    while (rows.next()) {
        const DocumentSplit value{rows.blob(0), rows.isNull(1) ? std::nullopt : std::optional(rows.blob(1))};
        const auto [entry, fresh] = indexOfValue.try_emplace({value.name, value.imported}, int(change.values.size()));
        if (fresh)
            change.values << value;
        change.before << entry->second;
    }
    change.after = change.before;
    return change;
}

void applySplitChange(Database& db, const SplitChange& change)
{
    for (DocumentIndex index = 0; index < change.before.size(); ++index) {
        if (change.before[index] == change.after[index])
            continue;
        const DocumentSplit& before = change.values[change.before[index]];
        const DocumentSplit& after = change.values[change.after[index]];
        if (db.run("UPDATE documents SET split = ?, imported_split = ? WHERE key = ? AND split = ? AND imported_split "
                   "IS ?",
                   viewOf(after.name), importedText(after), rowKey(change.dataset, index), viewOf(before.name),
                   importedText(before)) == 0)
            throw Error(Error::Conflict, tr("The splits were changed elsewhere in the meantime. Look at them again."));
    }
}

void recordSplitChange(Database& db, qint64 edit, const SplitChange& change)
{
    db.run("INSERT INTO split_changes VALUES (?, ?, ?)", edit, change.dataset, encodeSplitChange(change));
}

std::optional<SplitChange> recordedSplitChange(Database& db, qint64 edit)
{
    Query row = db.query("SELECT dataset, content FROM split_changes WHERE edit = ?", edit);
    return row.next() ? std::optional(decodeSplitChange(row.integer(0), row.blob(1))) : std::nullopt;
}

} // namespace spanbench::store
