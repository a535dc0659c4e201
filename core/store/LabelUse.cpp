#include "core/store/LabelUse.h"

#include "core/model/Decisions.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

namespace {

bool hasLabel(const SpanList& spans, LabelId label)
{
    return std::ranges::find(spans, label, &Span::label) != spans.end();
}

bool isInSpans(Database& db, DatasetId dataset, LabelId label, LayerId scope)
{
    Query rows = db.query(R"sql(
        WITH own AS (SELECT id, id << 32 AS first, ((id + 1) << 32) - 1 AS last FROM layers WHERE dataset = ?1),
        steps AS (SELECT removed, added FROM edits e JOIN changes ON edit = e.id
                  WHERE scope != ?2 AND standing < 2 AND layer IN (SELECT id FROM own))
        SELECT spans FROM own CROSS JOIN annotations ON key BETWEEN first AND last WHERE length(spans) > 0
        UNION ALL SELECT spans FROM own CROSS JOIN originals ON key BETWEEN first AND last
        UNION ALL SELECT spans FROM own CROSS JOIN copies ON key BETWEEN first AND last
        UNION ALL SELECT shared FROM round_documents
                  WHERE shared NOT NULL AND key >> 32 IN (SELECT id FROM rounds WHERE dataset = ?1)
        UNION ALL SELECT removed FROM steps
        UNION ALL SELECT added FROM steps)sql",
                          dataset, scope);
    while (rows.next()) {
        if (hasLabel(decodeSpans(rows.bytes(0)), label))
            return true;
    }
    return false;
}

bool isInRulings(Database& db, DatasetId dataset, LabelId label, LayerId scope)
{
    Query rows = db.query(R"sql(
        WITH own AS (SELECT id FROM rounds WHERE dataset = ?1),
        steps AS (SELECT before, after FROM edits e JOIN decision_changes ON edit = e.id
                  WHERE scope != ?2 AND standing < 2 AND round IN own)
        SELECT content FROM decisions WHERE key >> 32 IN own
        UNION ALL SELECT before FROM steps
        UNION ALL SELECT after FROM steps)sql",
                          dataset, scope);
    const auto ruledWithIt = [&](const Ruling& ruling) { return hasLabel(ruling.spans, label); };
    while (rows.next()) {
        const Decisions decisions = Decisions::parse(rows.bytes(0));
        if (hasLabel(decisions.added, label) || std::ranges::any_of(decisions.rulings, ruledWithIt))
            return true;
    }
    return false;
}

} // namespace

bool isLabelUsed(Database& db, DatasetId dataset, LabelId label, LayerId scope)
{
    return isInRulings(db, dataset, label, scope) || isInSpans(db, dataset, label, scope);
}

} // namespace spanbench::store
