#pragma once

#include "core/model/Edit.h"
#include "core/store/Database.h"

namespace spanbench::store {

// The ontology's part in Edits.h. All scopes of undo and all copies share one ontology, so a step is applied change
// by change to the ontology as it is by then.

/// Throws if another label has taken a new one's id or name since the change was planned.
void commitOntologyChange(Database& db, qint64 edit, const OntologyChange& change, LayerId scope);
/// These return what they did to the ontology, or nothing if the edit has no part in it.
/// An added label stays if it is in use or was changed since, so the edit's own spans must be gone already.
std::optional<OntologyChange> undoOntologyChange(Database& db, qint64 edit, LayerId scope);
/// An added label whose name another has taken since is merged into that one. Throws if it was removed since.
std::optional<OntologyChange> redoOntologyChange(Database& db, qint64 edit, LayerId scope);

} // namespace spanbench::store
