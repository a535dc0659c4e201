#pragma once

#include "core/project/Changes.h"
#include "core/project/Project.h"

namespace spanbench {

// Which documents a dataset has, and what it is called. Adding documents is an import.

/// One step of undo.
Changes renameDataset(Project& project, DatasetId dataset, const QString& name);
/// With an empty gold layer, for documents to be added to.
Written<DatasetId> addEmptyDataset(Project& project, const QString& name, const Ontology& ontology);

// Each is one step of undo, and throws for a document that is in a round.
Changes removeDocument(Project& project, DatasetId dataset, DocumentIndex document);
/// It stays listed, and counts in no score, run, round or export. One that is excluded is taken back.
Changes toggleExcluded(Project& project, DatasetId dataset, DocumentIndex document);

} // namespace spanbench
