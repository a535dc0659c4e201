#pragma once

#include "core/model/Layer.h"

namespace spanbench {
class Database;
}

namespace spanbench::store {

/// A layer's finished documents, those that changed last first. Of those that were imported, the later come first.
struct RecentWork {
    std::vector<DocumentIndex> withSpans;
    std::vector<DocumentIndex> withoutSpans;
};

/// At most `most` of each kind.
RecentWork recentWork(Database& db, LayerId layer, size_t most);

} // namespace spanbench::store
