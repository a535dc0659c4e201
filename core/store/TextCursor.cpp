#include "core/store/TextCursor.h"

#include "core/base/Error.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {

Text TextCursor::take(DocumentIndex document)
{
    constexpr int longestSweep = 8;
    if (!m_rows || document - m_document > longestSweep) {
        m_rows.reset();
        m_rows.emplace(m_db.query("SELECT key, text FROM documents WHERE key >= ? AND key < ? ORDER BY key",
                                  rowKey(m_dataset, document), rowKey(m_dataset + 1, 0)));
    }
    while (m_document < document && m_rows->next())
        m_document = indexOfKey(m_rows->int64(0));
    if (m_document != document)
        throw Error(Error::Conflict, tr("Document %1 is not in the project.").arg(document + 1));
    return Text(m_rows->text(1));
}

} // namespace spanbench::store
