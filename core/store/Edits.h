#pragma once

#include "core/model/Change.h"
#include "core/store/Database.h"

namespace spanbench {

using RoundId = int;

/// The judge's decisions on one document, in their stored form; empty where there are none.
struct DecisionChange {
    RoundId round = 0;
    DocumentIndex document = 0;
    std::string before;
    std::string after;
};

struct OntologyChange {
    DatasetId dataset = 0;
    Ontology before;
    Ontology after;
};

/// One gesture: one transaction, and one step of undo.
struct Edit {
    QString title;
    std::vector<Change> changes;
    std::vector<DecisionChange> decisions;
    std::optional<OntologyChange> ontology;
};

namespace store {

/// On disk when it returns.
void commitEdit(Database& db, const Edit& edit, const QString& author);

/// These return the edit with its changes as they were just applied, or nothing if there is no step left.
/// Each annotator of a round has steps of their own, under their layer; all other steps are under 0.
std::optional<Edit> undo(Database& db, LayerId annotator = 0);
std::optional<Edit> redo(Database& db, LayerId annotator = 0);

/// Puts a layer's edits past undo and redo, after its spans were changed in another way.
void sealEdits(Database& db, LayerId layer);
void sealRulings(Database& db, RoundId round, DocumentIndex document);

} // namespace store
} // namespace spanbench
