#include "core/store/NearbySpans.h"

#include "core/store/Annotations.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

void forEachAnnotatedNear(Database& db, DatasetId dataset, LayerId layer, DocumentIndex document, int reach,
                          const std::function<void(std::string_view text, const SpanList& spans)>& visit)
{
    const RetiredLabels retired = retiredLabels(db, layer);
    const auto walk = [&](const char* sql, DocumentIndex first, DocumentIndex last) {
        Query rows = db.query(sql, rowKey(dataset, 0) - rowKey(layer, 0), rowKey(layer, first), rowKey(layer, last));
        for (qint64 bytesLeft = reach * 200LL; bytesLeft > 0 && rows.next(); bytesLeft -= std::ssize(rows.bytes(0)))
            visit(rows.bytes(0), withCurrentLabels(decodeSpans(rows.bytes(1)), retired));
    };
    walk("SELECT text, spans FROM annotations a CROSS JOIN documents d ON d.key = a.key + ?1 WHERE a.key >= ?2 AND "
         "a.key < ?3 AND length(spans) > 0 AND d.key NOT IN (SELECT key FROM removed_documents) ORDER BY a.key DESC",
         std::max(0, document - reach), document);
    walk("SELECT text, spans FROM annotations a CROSS JOIN documents d ON d.key = a.key + ?1 WHERE a.key > ?2 AND "
         "a.key <= ?3 AND length(spans) > 0 AND d.key NOT IN (SELECT key FROM removed_documents) ORDER BY a.key",
         document, document + reach);
}

QList<LabelId> recentLabels(Database& db, LayerId layer)
{
    constexpr int enough = 10;
    const RetiredLabels retired = retiredLabels(db, layer);
    QList<LabelId> labels;
    Query rows = db.query("SELECT added FROM changes c CROSS JOIN edits ON id = edit WHERE layer = ? AND standing IN "
                          "(0, 3) AND c.rowid > (SELECT max(rowid) - 1000 FROM changes) ORDER BY c.rowid DESC",
                          layer);
    while (labels.size() < enough && rows.next()) {
        for (const Span& span : withCurrentLabels(decodeSpans(rows.bytes(0)), retired)) {
            if (labels.size() < enough && !labels.contains(span.label))
                labels << span.label;
        }
    }
    return labels;
}

} // namespace spanbench::store
