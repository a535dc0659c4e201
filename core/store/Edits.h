#pragma once

#include "core/model/Edit.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// On disk when it returns. Gives the step's id.
qint64 commitEdit(Database& db, const Edit& edit, const QString& author);

/// These return the edit with its changes as they were just applied, or nothing if there is no step left.
/// Its ontology change holds the whole ontology as it was just before and is now.
/// Each annotator of a round has steps of their own, under their layer; all other steps are under 0.
std::optional<Edit> undo(Database& db, LayerId annotator = 0);
std::optional<Edit> redo(Database& db, LayerId annotator = 0);

/// Puts a layer's edits past undo and redo, after its spans were changed in another way.
void sealEdits(Database& db, LayerId layer);
void sealRulings(Database& db, RoundId round, DocumentIndex document);

} // namespace spanbench::store
