#pragma once

#include "core/model/OntologyHistory.h"
#include "core/store/Database.h"

namespace spanbench::store {

// What format 1 and server schema 1 lack, made up from what they have.

/// What the label numbers of such an ontology mean.
LabelLegend inheritedLegend(const Ontology& ontology);
/// For a copy of which nothing is known but its ontology.
OntologyHistory inheritedHistory(const Ontology& ontology, qint64 rank);

/// Gives the labels their uids, each ontology its history, and each imported layer the record of its file.
void upgradeFromFirstFormat(Database& db);

} // namespace spanbench::store
