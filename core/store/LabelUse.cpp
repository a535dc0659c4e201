#include "core/store/LabelUse.h"

#include "core/model/Decisions.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

namespace {

void addLabelsOf(const SpanList& spans, QSet<LabelId>& labels)
{
    for (const Span& span : spans)
        labels << span.label;
}

void addLabelsOfLayers(Database& db, DatasetId dataset, LayerId scope, QSet<LabelId>& labels)
{
    Query rows = db.query(R"sql(
        WITH own AS (SELECT id, id << 32 AS first, ((id + 1) << 32) - 1 AS last FROM layers WHERE dataset = ?1),
        steps AS (SELECT removed, added FROM edits e JOIN changes ON edit = e.id
                  WHERE scope != ?2 AND standing < 2 AND layer IN (SELECT id FROM own))
        SELECT spans FROM own CROSS JOIN annotations ON key BETWEEN first AND last WHERE length(spans) > 0
            -- Undo in that scope brings the label back before it brings such a document back.
            AND (?2 != 0 OR (?1 << 32) + key - first NOT IN (SELECT key FROM removed_documents WHERE absence = 1))
        UNION ALL SELECT spans FROM own CROSS JOIN originals ON key BETWEEN first AND last
        UNION ALL SELECT spans FROM own CROSS JOIN copies ON key BETWEEN first AND last
        UNION ALL SELECT shared FROM round_documents
                  WHERE shared NOT NULL AND key >> 32 IN (SELECT id FROM rounds WHERE dataset = ?1)
        UNION ALL SELECT removed FROM steps
        UNION ALL SELECT added FROM steps)sql",
                          dataset, scope);
    while (rows.next())
        addLabelsOf(decodeSpans(rows.bytes(0)), labels);
}

void addLabelsOfRulings(Database& db, DatasetId dataset, LayerId scope, QSet<LabelId>& labels)
{
    Query rows = db.query(R"sql(
        WITH own AS (SELECT id FROM rounds WHERE dataset = ?1),
        steps AS (SELECT before, after FROM edits e JOIN decision_changes ON edit = e.id
                  WHERE scope != ?2 AND standing < 2 AND round IN own)
        SELECT content FROM decisions WHERE key >> 32 IN own
        UNION ALL SELECT before FROM steps
        UNION ALL SELECT after FROM steps)sql",
                          dataset, scope);
    while (rows.next()) {
        Decisions decisions = Decisions::parse(rows.bytes(0));
        for (const SpanList* spans : decisions.spanLists())
            addLabelsOf(*spans, labels);
    }
}

} // namespace

QSet<LabelId> usedLabels(Database& db, DatasetId dataset, LayerId undoScope)
{
    QSet<LabelId> labels;
    addLabelsOfLayers(db, dataset, undoScope, labels);
    addLabelsOfRulings(db, dataset, undoScope, labels);
    return labels;
}

} // namespace spanbench::store
