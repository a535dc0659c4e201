#pragma once

#include "core/model/Edit.h"
#include "core/project/Project.h"
#include "core/store/Database.h"

namespace spanbench {

// For the use cases alone: this header reaches core/store, so the window and the commands may not include it.

/// For reading. Whatever writes goes through write().
Database& databaseOf(const Project& project);

void logChanges(const char* useCase, const Changes& changes);

/// The one door for writes. `work` gets the database and the Changes in which it notes what it did; they are returned,
/// with its value if it has one. It makes its own transactions, since a run or a sync commits many times.
template <class Work>
auto write(Project& project, const char* useCase, Work work)
{
    Changes changes;
    using Value = std::invoke_result_t<Work, Database&, Changes&>;
    if constexpr (std::is_void_v<Value>) {
        work(databaseOf(project), changes);
        logChanges(useCase, changes);
        return changes;
    } else {
        Value value = work(databaseOf(project), changes);
        logChanges(useCase, changes);
        return Written<Value>{std::move(value), std::move(changes)};
    }
}

/// For a write that may have changed anything in the dataset.
void noteWholeDataset(Database& db, DatasetId dataset, Changes& changes);
/// For an edit that has just been applied.
void noteEdit(Database& db, const Edit& edit, Changes& changes);

} // namespace spanbench
