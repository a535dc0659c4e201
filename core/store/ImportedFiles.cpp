#include "core/store/ImportedFiles.h"

namespace spanbench::store {

Json ImportedFile::toJson() const
{
    Json json = {{"path", path}, {"part", part}, {"labels", Json::array()}};
    for (const auto& [name, label] : labels.asKeyValueRange())
        json["labels"].push_back({{"name", name}, {"label", label}});
    if (cut != Cut::None)
        json["cut"] = int(cut);
    if (!documents)
        return json;
    Json& edges = json["documents"] = Json::array();
    for (const Range& range : *documents)
        edges.insert(edges.end(), {range.start, range.end});
    return json;
}

ImportedFile ImportedFile::fromJson(LayerId layer, const Json& json)
{
    ImportedFile file{layer, stringOf(member(json, "path")), stringOf(member(json, "part"))};
    file.cut = Cut(std::clamp<qint64>(integerOf(member(json, "cut")), 0, int(Cut::Paragraphs)));
    for (const Json& label : member(json, "labels"))
        file.labels.insert(stringOf(member(label, "name")), LabelId(integerOf(member(label, "label"))));
    if (const Json& edges = member(json, "documents"); edges.is_array()) {
        file.documents.emplace();
        for (size_t i = 0; i + 1 < edges.size(); i += 2)
            file.documents->push_back({int(integerOf(edges[i])), int(integerOf(edges[i + 1]))});
    }
    return file;
}

QList<ImportedFile> importedFiles(Database& db, DatasetId dataset)
{
    QList<ImportedFile> all;
    Query rows = db.query(
        "SELECT layer, content FROM imported_files JOIN layers ON id = layer WHERE dataset = ? ORDER BY id", dataset);
    while (rows.next())
        all << ImportedFile::fromJson(rows.integer(0), parseJson(rows.bytes(1)));
    return all;
}

void saveImportedFile(Database& db, const ImportedFile& file)
{
    db.run("INSERT OR REPLACE INTO imported_files VALUES (?, ?, ?)", file.layer, file.path, dumpJson(file.toJson()));
}

std::string importedOntology(Database& db, DatasetId dataset)
{
    Query row = db.query("SELECT content FROM imported_ontologies WHERE dataset = ?", dataset);
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

void saveImportedOntology(Database& db, DatasetId dataset, const std::string& stored)
{
    db.run("INSERT OR REPLACE INTO imported_ontologies VALUES (?, ?)", dataset, stored);
}

bool hasLeftProject(Database& db, RoundId round)
{
    return db.scalar("SELECT issue != 0 OR EXISTS (SELECT 1 FROM team_link) FROM rounds WHERE id = ?", round) != 0;
}

} // namespace spanbench::store
