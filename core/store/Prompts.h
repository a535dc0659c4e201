#pragma once

#include "core/model/Layer.h"

namespace spanbench {
class Database;
}

/// The rows of prompts' versions, and of what is done to improve them.
namespace spanbench::store {

struct PromptRow {
    int id = 0;
    QString name;
    int number = 0;
    int parent = 0;
    QString note;
    std::string content; // JSON
};

/// Oldest first.
std::vector<PromptRow> promptRows(Database& db, DatasetId dataset);
/// Its prompt's name and its number; empty and 0 if there is no such version.
std::pair<QString, int> promptNameAndNumber(Database& db, int id);
int insertPrompt(Database& db, DatasetId dataset, const PromptRow& row);
/// False, and it stays, if a run has used it.
bool removeUnusedPrompt(Database& db, int id);
void renamePrompt(Database& db, DatasetId dataset, const QString& name, const QString& newName);

/// Each with its run's layer, which may be gone, and the name that the run had. Oldest first.
std::vector<std::pair<LayerId, QString>> testLooks(Database& db, DatasetId dataset);
void addTestLook(Database& db, const Layer& run);

/// JSON; empty if the dataset has none.
std::string storedImprovement(Database& db, DatasetId dataset);
void saveImprovement(Database& db, DatasetId dataset, const std::string& content);

} // namespace spanbench::store
