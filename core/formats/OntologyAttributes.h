#pragma once

#include "core/formats/OntologyFile.h"

namespace spanbench {

// The `attributes` of an ontology's JSON. That key was once free for any use, so a value that does not read as
// attributes is no error: it stays among the unknown keys.

/// Moves them from the ontology's unknown keys into its attributes. The labels must have been read.
void takeAttributes(Ontology& ontology, OntologyForm form);
void putAttributes(Json& json, const Ontology& ontology, OntologyForm form);
/// A sentence on why they stayed among the unknown keys; empty if they did not.
QString unreadAttributes(const Ontology& ontology);

} // namespace spanbench
