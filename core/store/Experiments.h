#pragma once

#include "core/model/Layer.h"

namespace spanbench {
class Database;
}

/// The rows of experiments and of their trials.
namespace spanbench::store {

struct TrialRow {
    DatasetId dataset = 0;
    QString model;
    QString configuration;
    LayerId layer = 0;
};

/// Replaces an experiment of the same name, whose runs stay. `definition` is JSON. Returns the id.
int insertExperiment(Database& db, const QString& name, const std::string& definition);
void insertTrial(Database& db, int experiment, const QString& model, const QString& configuration, LayerId layer);
QList<int> experimentIds(Database& db);
std::optional<std::string> experimentDefinition(Database& db, int experiment);
/// In the order in which they were inserted.
std::vector<TrialRow> trialRows(Database& db, int experiment);
/// Its runs stay.
void removeExperiment(Database& db, int experiment);

} // namespace spanbench::store
