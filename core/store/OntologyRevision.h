#pragma once

#include "core/model/Dataset.h"
#include "core/model/OntologyMerge.h"
#include "core/model/RecordChange.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// What an ontology file has changed since the dataset last took one in, done to the dataset's ontology as it is now.
struct OntologyRevision {
    MergedOntology merged;
    RecordChange file;
};

OntologyRevision planOntologyRevision(Database& db, const Dataset& dataset, const Ontology& file);

} // namespace spanbench::store
