#pragma once

#include "core/model/Change.h"
#include "core/store/Database.h"

namespace spanbench {

/// One gesture: one transaction, and one step of undo.
struct Edit {
    QString title;
    std::vector<Change> changes;
};

namespace store {

/// On disk when it returns.
void commitEdit(Database& db, const Edit& edit, const QString& author);

/// These return the edit with its changes as they were just applied, or nothing if there is no step left.
std::optional<Edit> undo(Database& db);
std::optional<Edit> redo(Database& db);

/// Empty if there is no such step.
QString undoTitle(Database& db);
QString redoTitle(Database& db);

} // namespace store
} // namespace spanbench
