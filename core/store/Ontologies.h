#pragma once

#include "core/model/Dataset.h"
#include "core/model/OntologyHistory.h"
#include "core/store/LabelUse.h"

namespace spanbench::store {

// A dataset's ontology is always what its history gives. Views read the first; other copies are sent the second.

std::string storedForm(const Ontology& ontology);
/// Records the difference as changes that were made here. A withdrawn label stays if it is among usedLabels().
void saveOntology(Database& db, DatasetId dataset, const Ontology& ontology, LayerId undoScope = noUndoScope);
/// An ontology from elsewhere, with the dataset's ids. Throws if it lacks a label that is in use.
Ontology adoptedOntology(Database& db, DatasetId dataset, const Ontology& ontology);

/// By their numbers in this project.
QList<LabelUid> labelUids(Database& db, DatasetId dataset);
LabelLegend labelLegend(Database& db, DatasetId dataset);
std::string storedHistory(Database& db, DatasetId dataset);
OntologyHistory ontologyHistory(Database& db, DatasetId dataset);
/// Writes the history and the ontology that it gives. `uids` begins with those that the dataset has.
void saveHistory(Database& db, DatasetId dataset, OntologyHistory history, QList<LabelUid> uids,
                 const QSet<LabelId>& arrived = {}, LayerId undoScope = noUndoScope);

/// Takes in another copy's changes. False if it had none that were new here.
bool mergeOntology(Database& db, DatasetId dataset, const OntologyHistory& theirs);

} // namespace spanbench::store
