#pragma once

#include "core/base/Json.h"
#include "core/model/Layer.h"
#include "core/model/RecordChange.h"
#include "core/store/Database.h"

#include <optional>

namespace spanbench::store {

// The part of Edits.h that concerns what a changed file brought besides spans and labels.

/// For RecordChange::AsImported. The spans must have their stored labels.
std::string asImportedValue(const Annotation& annotation);

/// After the edit's spans, in either direction.
void applyRecordChanges(Database& db, const RecordChanges& changes);
/// Whether applying them has left documents in the dataset that were to go, because those are in a round.
bool keptDocumentsOfRounds(Database& db, const RecordChanges& changes);
void recordRecordChanges(Database& db, qint64 edit, const RecordChanges& changes);
std::optional<RecordChanges> recordedRecordChanges(Database& db, qint64 edit);
/// After documents were added in another way, since redo would then add them a second time.
void abandonUndoneRecordChanges(Database& db, DatasetId dataset);

} // namespace spanbench::store
