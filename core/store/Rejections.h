#pragma once

#include "core/model/Layer.h"

namespace spanbench {
class Database;
}

namespace spanbench::store {

/// What the edits that are in effect have rejected there.
SpanList rejectedSpans(Database& db, LayerId layer, DocumentIndex document);

} // namespace spanbench::store
