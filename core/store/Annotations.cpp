#include "core/store/Annotations.h"

#include "core/store/ProjectFile.h"

#include <numeric>

namespace spanbench::store {
namespace {

/// Both give: key, state, spans, fidelity, dropped, remarks.
Query rowsBetween(Database& db, LayerVersion version, qint64 first, qint64 last)
{
    return db.query(version != LayerVersion::Original
                        ? "SELECT key, state, spans, fidelity, dropped, remarks FROM annotations "
                          "WHERE key BETWEEN ? AND ? ORDER BY key"
                        : "SELECT key, state, spans, 0, 0, NULL FROM originals WHERE key BETWEEN ? AND ? ORDER BY key",
                    first, last);
}

Annotation annotationOf(const Query& row, const RetiredLabels& retired)
{
    return {State(row.integer(1)), withCurrentLabels(decodeSpans(row.bytes(2)), retired), Fidelity(row.integer(3)),
            row.integer(4), row.blob(5)};
}

RetiredLabels retiredFor(Database& db, LayerId layer, LayerVersion version)
{
    return version == LayerVersion::Stored ? RetiredLabels() : retiredLabels(db, layer);
}

std::optional<Annotation> read(Database& db, LayerVersion version, LayerId layer, DocumentIndex document)
{
    Query row = rowsBetween(db, version, rowKey(layer, document), rowKey(layer, document));
    return row.next() ? std::optional(annotationOf(row, retiredFor(db, layer, version))) : std::nullopt;
}

} // namespace

Annotation annotation(Database& db, LayerId layer, DocumentIndex document, LayerVersion version)
{
    return read(db, version, layer, document).value_or(Annotation());
}

RetiredLabels retiredLabels(Database& db, LayerId layer)
{
    RetiredLabels retired;
    Query rows =
        db.query("SELECT label, successor FROM retired_labels JOIN layers USING (dataset) WHERE id = ?", layer);
    while (rows.next())
        retired.insert(rows.integer(0), rows.integer(1));
    return retired;
}

std::optional<Annotation> original(Database& db, LayerId layer, DocumentIndex document)
{
    return read(db, LayerVersion::Original, layer, document);
}

void putAnnotation(Database& db, LayerId layer, DocumentIndex document, const Annotation& annotation)
{
    db.run("INSERT INTO annotations (key, state, spans, fidelity, dropped, remarks, changed, lineage) "
           "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, randomblob(8)) ON CONFLICT DO UPDATE "
           "SET state = ?2, spans = ?3, fidelity = ?4, dropped = ?5, remarks = ?6, changed = ?7, "
           "lineage = CAST(lineage || excluded.lineage AS BLOB)",
           rowKey(layer, document), annotation.state, encodeSpans(annotation.spans), annotation.fidelity,
           annotation.droppedCount, annotation.remarks, nowMs());
}

std::vector<DocumentIndex> documentsInState(Database& db, LayerId layer, State state)
{
    std::vector<DocumentIndex> documents;
    Query rows = db.query("SELECT key FROM annotations WHERE key >= ? AND key < ? AND state = ? ORDER BY key",
                          rowKey(layer, 0), rowKey(layer + 1, 0), state);
    for (auto removed = RemovedDocuments::ofLayer(db, layer); rows.next();) {
        if (const DocumentIndex index = indexOfKey(rows.int64(0)); !removed.contains(index))
            documents.push_back(index);
    }
    return documents;
}

StateCounts countStates(Database& db, LayerId layer)
{
    StateCounts counts;
    Query rows = db.query("SELECT state, key FROM annotations WHERE key >= ? AND key < ? ORDER BY key",
                          rowKey(layer, 0), rowKey(layer + 1, 0));
    for (auto removed = RemovedDocuments::ofLayer(db, layer); rows.next();)
        counts.byState.at(rows.integer(0)) += removed.contains(indexOfKey(rows.int64(1))) ? 0 : 1;
    return counts;
}

bool isEmptyLayer(Database& db, LayerId layer)
{
    return !db.scalar("SELECT 1 FROM annotations WHERE key >= ? AND key < ? AND state != ? LIMIT 1", rowKey(layer, 0),
                      rowKey(layer + 1, 0), State::Untouched);
}

LayerCursor::LayerCursor(Database& db, LayerId layer, LayerVersion version, DocumentIndex first)
    : m_retired(retiredFor(db, layer, version)), m_removed(RemovedDocuments::ofLayer(db, layer, first)),
      m_rows(rowsBetween(db, version, rowKey(layer, first), rowKey(layer + 1, 0) - 1))
{
    step();
}

void LayerCursor::step()
{
    m_document = m_rows.next() ? indexOfKey(m_rows.int64(0)) : std::numeric_limits<DocumentIndex>::max();
}

std::optional<Annotation> LayerCursor::take(DocumentIndex document)
{
    while (m_document < document)
        step();
    return m_document == document && !m_removed.contains(document) ? std::optional(annotationOf(m_rows, m_retired))
                                                                   : std::nullopt;
}

bool isEdited(Database& db, LayerId layer, DocumentIndex document)
{
    return db.scalar("SELECT 1 FROM originals WHERE key = ?", rowKey(layer, document)) != 0;
}

void forgetOriginalIfEqual(Database& db, LayerId layer, DocumentIndex document)
{
    db.run("DELETE FROM originals WHERE key = ?1 AND (state, spans) = (SELECT state, spans FROM annotations WHERE key "
           "= ?1)",
           rowKey(layer, document));
}

std::string keysOfFirstRecord(Database& db, const Layer& layer)
{
    Query row =
        db.query("SELECT coalesce(a.extra, d.extra) FROM annotations a JOIN documents d ON d.key = a.key - ?1 + ?3 "
                 "WHERE a.key >= ?1 AND a.key < ?2 AND state != ?4 ORDER BY a.key LIMIT 1",
                 rowKey(layer.id, 0), rowKey(layer.id + 1, 0), rowKey(layer.dataset, 0), State::Untouched);
    return row.next() ? std::string(row.bytes(0)) : std::string();
}

std::optional<State> listedState(Database& db, LayerId layer, DocumentIndex document)
{
    Query row = db.query("SELECT state FROM annotations WHERE key = ?", rowKey(layer, document));
    return row.next() ? std::optional(State(row.integer(0))) : std::nullopt;
}

} // namespace spanbench::store
