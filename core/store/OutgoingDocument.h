#pragma once

#include "core/formats/UnifiedWriter.h"

namespace spanbench {
class Database;
}

namespace spanbench::store {

/// With the kind of id and the other keys that its record had, and without an annotation.
OutgoingRecord outgoingDocument(Database& db, DatasetId dataset, DocumentIndex index);

} // namespace spanbench::store
