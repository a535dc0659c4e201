#pragma once

#include "core/model/SplitChange.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// The splits as they are, on both sides: the start of a change.
SplitChange currentSplits(Database& db, DatasetId dataset);

// The splits' part in Edits.h.

/// Throws if a document that it changes no longer has the split that it was planned on.
void applySplitChange(Database& db, const SplitChange& change);
void recordSplitChange(Database& db, qint64 edit, const SplitChange& change);
std::optional<SplitChange> recordedSplitChange(Database& db, qint64 edit);

} // namespace spanbench::store
