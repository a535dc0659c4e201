#include "core/store/Prompts.h"

#include "core/store/Database.h"

namespace spanbench::store {

std::vector<PromptRow> promptRows(Database& db, DatasetId dataset)
{
    std::vector<PromptRow> all;
    Query rows =
        db.query("SELECT id, name, number, parent, note, content FROM prompts WHERE dataset = ? ORDER BY id", dataset);
    while (rows.next())
        all.push_back({rows.integer(0), rows.text(1), rows.integer(2), rows.integer(3), rows.text(4),
                       std::string(rows.bytes(5))});
    return all;
}

std::pair<QString, int> promptNameAndNumber(Database& db, int id)
{
    Query row = db.query("SELECT name, number FROM prompts WHERE id = ?", id);
    return row.next() ? std::pair(row.text(0), row.integer(1)) : std::pair(QString(), 0);
}

int insertPrompt(Database& db, DatasetId dataset, const PromptRow& row)
{
    db.run("INSERT INTO prompts (dataset, name, number, parent, note, content) VALUES (?, ?, ?, ?, ?, ?)", dataset,
           row.name, row.number, row.parent, row.note, row.content);
    return int(db.lastInsertId());
}

bool removeUnusedPrompt(Database& db, int id)
{
    if (db.scalar("SELECT count(*) FROM runs WHERE prompt = ?", id) > 0)
        return false;
    db.run("DELETE FROM prompts WHERE id = ?", id);
    return true;
}

void renamePrompt(Database& db, DatasetId dataset, const QString& name, const QString& newName)
{
    db.run("UPDATE prompts SET name = ? WHERE dataset = ? AND name = ?", newName, dataset, name);
}

std::vector<std::pair<LayerId, QString>> testLooks(Database& db, DatasetId dataset)
{
    std::vector<std::pair<LayerId, QString>> looks;
    for (Query rows = db.query("SELECT layer, name FROM test_looks WHERE dataset = ? ORDER BY rowid", dataset);
         rows.next();)
        looks.emplace_back(rows.integer(0), rows.text(1));
    return looks;
}

void addTestLook(Database& db, const Layer& run)
{
    db.run("INSERT INTO test_looks (dataset, layer, name) VALUES (?, ?, ?)", run.dataset, run.id, run.name);
}

std::string storedImprovement(Database& db, DatasetId dataset)
{
    Query row = db.query("SELECT content FROM improvements WHERE dataset = ?", dataset);
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

void saveImprovement(Database& db, DatasetId dataset, const std::string& content)
{
    db.run("REPLACE INTO improvements (dataset, content) VALUES (?, ?)", dataset, content);
}

} // namespace spanbench::store
