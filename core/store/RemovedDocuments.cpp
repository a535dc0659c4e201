#include "core/store/RemovedDocuments.h"

#include "core/store/ProjectFile.h"

#include <limits>

namespace spanbench::store {

RemovedDocuments::RemovedDocuments(Query rows) : m_rows(std::move(rows))
{
    step();
}

RemovedDocuments RemovedDocuments::ofDataset(Database& db, DatasetId dataset, DocumentIndex first)
{
    return RemovedDocuments(db.query("SELECT key FROM removed_documents WHERE key >= ? AND key < ? ORDER BY key",
                                     rowKey(dataset, first), rowKey(dataset + 1, 0)));
}

RemovedDocuments RemovedDocuments::ofLayer(Database& db, LayerId layer, DocumentIndex first)
{
    return ofDataset(db, DatasetId(db.scalar("SELECT dataset FROM layers WHERE id = ?", layer)), first);
}

void RemovedDocuments::step()
{
    m_next = m_rows.next() ? indexOfKey(m_rows.int64(0)) : std::numeric_limits<DocumentIndex>::max();
}

bool isRemoved(Database& db, DatasetId dataset, DocumentIndex document)
{
    return db.scalar("SELECT 1 FROM removed_documents WHERE key = ?", rowKey(dataset, document)) != 0;
}

bool isInRound(Database& db, DatasetId dataset, DocumentIndex document)
{
    return db.scalar("SELECT 1 FROM rounds CROSS JOIN round_documents ON key = (id << 32) | ? WHERE dataset = ?",
                     document, dataset) != 0;
}

bool setRemoved(Database& db, DatasetId dataset, DocumentIndex document, bool removed)
{
    if (!removed)
        return db.run("DELETE FROM removed_documents WHERE key = ?", rowKey(dataset, document)) > 0;
    return !isInRound(db, dataset, document) &&
           db.run("INSERT OR IGNORE INTO removed_documents VALUES (?)", rowKey(dataset, document)) > 0;
}

} // namespace spanbench::store
