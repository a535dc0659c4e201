#include "core/store/Experiments.h"

#include "core/store/Database.h"

namespace spanbench::store {

int insertExperiment(Database& db, const QString& name, const std::string& definition)
{
    db.run("DELETE FROM experiments WHERE name = ?", name);
    db.run("INSERT INTO experiments (name, definition) VALUES (?, ?)", name, definition);
    return int(db.lastInsertId());
}

void insertTrial(Database& db, int experiment, const QString& model, const QString& configuration, LayerId layer)
{
    db.run("INSERT INTO trials (experiment, model, configuration, layer) VALUES (?, ?, ?, ?)", experiment, model,
           configuration, layer);
}

QList<int> experimentIds(Database& db)
{
    QList<int> ids;
    for (Query rows = db.query("SELECT id FROM experiments ORDER BY id"); rows.next();)
        ids << rows.integer(0);
    return ids;
}

std::optional<std::string> experimentDefinition(Database& db, int experiment)
{
    Query row = db.query("SELECT definition FROM experiments WHERE id = ?", experiment);
    return row.next() ? std::optional(std::string(row.bytes(0))) : std::nullopt;
}

std::vector<TrialRow> trialRows(Database& db, int experiment)
{
    std::vector<TrialRow> trials;
    Query rows = db.query("SELECT dataset, model, configuration, layer FROM trials JOIN layers ON layers.id = layer "
                          "WHERE experiment = ? ORDER BY trials.rowid",
                          experiment);
    while (rows.next())
        trials.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3)});
    return trials;
}

void removeExperiment(Database& db, int experiment)
{
    db.run("DELETE FROM experiments WHERE id = ?", experiment);
}

} // namespace spanbench::store
