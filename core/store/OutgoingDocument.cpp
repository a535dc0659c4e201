#include "core/store/OutgoingDocument.h"

#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {

OutgoingRecord outgoingDocument(Database& db, DatasetId dataset, DocumentIndex index)
{
    OutgoingRecord record{document(db, dataset, index)};
    if (Query row = db.query("SELECT numeric_name, extra FROM documents WHERE key = ?", rowKey(dataset, index));
        row.next()) {
        record.numericName = row.integer(0) != 0;
        record.extra = row.bytes(1);
    }
    return record;
}

} // namespace spanbench::store
