#pragma once

#include "core/base/Json.h"
#include "core/model/Ontology.h"

namespace spanbench {

/// The stored form adds the labels' ids, and whether the list is closed.
enum class OntologyForm { File, Stored };

/// Removes a member, whatever the case of its key, so that what is left over can be kept.
Json takeMember(Json& object, const char* name);

Ontology ontologyFromJson(const Json& json, OntologyForm form);
Json ontologyToJson(const Ontology& ontology, OntologyForm form);

Ontology readOntologyFile(const QString& path);
void writeOntologyFile(const QString& path, const Ontology& ontology);

/// Those of the papers' datasets, such as "mythner".
QStringList builtInOntologies();
QString builtInOntologyPath(const QString& name);

} // namespace spanbench
