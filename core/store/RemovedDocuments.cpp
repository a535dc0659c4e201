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
    return RemovedDocuments(
        db.query("SELECT key, absence FROM removed_documents WHERE key >= ? AND key < ? ORDER BY key",
                 rowKey(dataset, first), rowKey(dataset + 1, 0)));
}

RemovedDocuments RemovedDocuments::ofLayer(Database& db, LayerId layer, DocumentIndex first)
{
    return ofDataset(db, DatasetId(db.scalar("SELECT dataset FROM layers WHERE id = ?", layer)), first);
}

void RemovedDocuments::step()
{
    const bool found = m_rows.next();
    m_next = found ? indexOfKey(m_rows.int64(0)) : std::numeric_limits<DocumentIndex>::max();
    m_absence = found ? Absence(m_rows.integer(1)) : Absence::None;
}

Absence absenceOf(Database& db, DatasetId dataset, DocumentIndex document)
{
    return Absence(db.scalar("SELECT absence FROM removed_documents WHERE key = ?", rowKey(dataset, document)));
}

bool isInRound(Database& db, DatasetId dataset, DocumentIndex document)
{
    return db.scalar("SELECT 1 FROM rounds CROSS JOIN round_documents ON key = (id << 32) | ? WHERE dataset = ?",
                     document, dataset) != 0;
}

bool setAbsence(Database& db, DatasetId dataset, DocumentIndex document, Absence absence)
{
    if (absence == Absence::None)
        return db.run("DELETE FROM removed_documents WHERE key = ?", rowKey(dataset, document)) > 0;
    return !isInRound(db, dataset, document) && absenceOf(db, dataset, document) != absence &&
           db.run("INSERT OR REPLACE INTO removed_documents VALUES (?, ?)", rowKey(dataset, document), absence) > 0;
}

} // namespace spanbench::store
