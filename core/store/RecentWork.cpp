#include "core/store/RecentWork.h"

#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

#include <queue>

namespace spanbench::store {

RecentWork recentWork(Database& db, LayerId layer, size_t most)
{
    using Entry = std::pair<qint64, DocumentIndex>;
    using Latest = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;
    std::array<Latest, 2> latest;
    Query rows = db.query("SELECT key, changed, length(spans) > 0 FROM annotations "
                          "WHERE key >= ? AND key < ? AND state = ? ORDER BY key",
                          rowKey(layer, 0), rowKey(layer + 1, 0), State::Finished);
    for (auto removed = RemovedDocuments::ofLayer(db, layer); rows.next();) {
        const DocumentIndex index = indexOfKey(rows.int64(0));
        if (removed.contains(index))
            continue;
        Latest& kind = latest.at(rows.integer(2));
        kind.emplace(rows.int64(1), index);
        if (kind.size() > most)
            kind.pop();
    }
    const auto inOrder = [](Latest& kind) {
        std::vector<DocumentIndex> documents(kind.size());
        for (; !kind.empty(); kind.pop())
            documents[kind.size() - 1] = kind.top().second;
        return documents;
    };
    return {inOrder(latest[1]), inOrder(latest[0])};
}

} // namespace spanbench::store
