#include "core/store/Edits.h"

#include "core/base/Log.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/OntologyEdits.h"
#include "core/store/ProjectFile.h"
#include "core/store/RecordEdits.h"
#include "core/store/Rejections.h"
#include "core/store/SpanCodec.h"
#include "core/store/SplitEdits.h"

#include <algorithm>

namespace spanbench::store {
namespace {

enum class Standing { InEffect = 0, Undone = 1, Abandoned = 2, Sealed = 3 };

/// A gesture names spans by their current labels; the stored ones may have been given a label since retired.
Change inStoredTerms(Database& db, Change change)
{
    const RetiredLabels retired = retiredLabels(db, change.layer);
    if (retired.isEmpty())
        return change;
    SpanList stored = annotation(db, change.layer, change.document, LayerVersion::Stored).spans;
    std::erase_if(stored, [&](const Span& span) {
        return !contains(change.removed, {span.start, span.end, retired.value(span.label, span.label)});
    });
    // What has no stored counterpart stays, so that applying the change finds it stale.
    change.removed = united(stored, without(change.removed, withCurrentLabels(stored, retired)));
    return change;
}

void apply(Database& db, const Change& change)
{
    const qint64 key = rowKey(change.layer, change.document);
    Annotation current = annotation(db, change.layer, change.document, LayerVersion::Stored);
    db.run("INSERT INTO originals SELECT ?1, coalesce(state, 0), coalesce(spans, x'') FROM (SELECT 1) LEFT JOIN "
           "annotations ON key = ?1 "
           "WHERE NOT EXISTS (SELECT 1 FROM originals WHERE key = ?1)",
           key);
    applyChange(current, change);
    putAnnotation(db, change.layer, change.document, current);
    forgetOriginalIfEqual(db, change.layer, change.document);
}

void apply(Database& db, const DecisionChange& change)
{
    const qint64 key = rowKey(change.round, change.document);
    if (!db.scalar("SELECT coalesce((SELECT content FROM decisions WHERE key = ?), '') = ?", key, change.before))
        throw Error(Error::Conflict,
                    tr("The rulings on this document were changed elsewhere in the meantime. Look at it again."));
    db.run("INSERT OR REPLACE INTO decisions VALUES (?, ?)", key, change.after);
}

/// All but the ontology, whose step depends on the direction and on what the spans are by then.
void apply(Database& db, const Edit& edit)
{
    for (const Change& change : edit.changes)
        apply(db, change);
    for (const DecisionChange& change : edit.decisions)
        apply(db, change);
    if (edit.splits)
        applySplitChange(db, *edit.splits);
    if (edit.records)
        applyRecordChanges(db, *edit.records);
}

void invert(Edit& edit)
{
    std::ranges::reverse(edit.changes);
    for (Change& change : edit.changes)
        change = change.inverted();
    for (DecisionChange& change : edit.decisions)
        std::swap(change.before, change.after);
    if (edit.splits)
        std::swap(edit.splits->before, edit.splits->after);
    if (edit.records) {
        std::ranges::reverse(edit.records->all);
        for (RecordChange& change : edit.records->all)
            std::swap(change.before, change.after);
    }
}

void record(Database& db, qint64 id, const Edit& edit)
{
    for (const Change& change : edit.changes) {
        db.run("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)", id, change.layer, change.document, change.before,
               change.after, encodeSpans(change.removed), encodeSpans(change.added));
        if (!change.rejected.empty())
            db.run("INSERT INTO rejections VALUES (?, ?, ?, ?)", change.layer, change.document, id,
                   encodeSpans(bare(change.rejected)));
    }
    for (const DecisionChange& change : edit.decisions)
        db.run("INSERT INTO decision_changes VALUES (?, ?, ?, ?, ?)", id, change.round, change.document, change.before,
               change.after);
    if (edit.splits)
        recordSplitChange(db, id, *edit.splits);
    if (edit.records)
        recordRecordChanges(db, id, *edit.records);
}

Edit load(Database& db, qint64 id)
{
    Edit edit;
    if (Query row = db.query("SELECT title FROM edits WHERE id = ?", id); row.next())
        edit.title = row.text(0);
    Query rows =
        db.query("SELECT layer, document, state_before, state_after, removed, added, coalesce(spans, x'') FROM changes "
                 "LEFT JOIN rejections USING (layer, document, edit) WHERE edit = ? ORDER BY changes.rowid",
                 id);
    while (rows.next())
        edit.changes.push_back({rows.integer(0), rows.integer(1), State(rows.integer(2)), State(rows.integer(3)),
                                decodeSpans(rows.bytes(4)), decodeSpans(rows.bytes(5)), decodeSpans(rows.bytes(6))});
    Query decisions =
        db.query("SELECT round, document, before, after FROM decision_changes WHERE edit = ? ORDER BY rowid", id);
    while (decisions.next())
        edit.decisions.push_back({decisions.integer(0), decisions.integer(1), std::string(decisions.bytes(2)),
                                  std::string(decisions.bytes(3))});
    edit.splits = recordedSplitChange(db, id);
    edit.records = recordedRecordChanges(db, id);
    return edit;
}

std::optional<Edit> step(Database& db, LayerId scope, Standing from, Standing to)
{
    Transaction transaction(db);
    const qint64 id =
        db.scalar(from == Standing::InEffect ? "SELECT max(id) FROM edits WHERE scope = ? AND standing = ?"
                                             : "SELECT min(id) FROM edits WHERE scope = ? AND standing = ?",
                  scope, from);
    if (id == 0)
        return std::nullopt;
    Edit edit = load(db, id);
    if (to == Standing::Undone)
        invert(edit);
    apply(db, edit);
    edit.ontology = to == Standing::Undone ? undoOntologyChange(db, id, scope) : redoOntologyChange(db, id, scope);
    db.run("UPDATE edits SET standing = ? WHERE id = ?", to, id);
    transaction.commit();
    qCDebug(projectLog) << (to == Standing::Undone ? "undid edit" : "redid edit") << id << "in scope" << scope;
    return edit;
}

} // namespace

qint64 commitEdit(Database& db, const Edit& edit, const QString& author)
{
    Transaction transaction(db);
    const qint64 scope = edit.changes.empty() || edit.records
                             ? 0
                             : db.scalar("SELECT layer FROM members WHERE layer = ?", edit.changes.front().layer);
    db.run("UPDATE edits SET standing = ? WHERE scope = ? AND standing = ?", Standing::Abandoned, scope,
           Standing::Undone);
    db.run("INSERT INTO edits (uid, author, time, title, scope, standing) VALUES (?, ?, ?, ?, ?, ?)", newUid(), author,
           nowMs(), edit.title, scope, Standing::InEffect);
    const qint64 id = db.lastInsertId();
    Edit stored = edit;
    for (Change& change : stored.changes)
        change = inStoredTerms(db, std::move(change));
    apply(db, stored);
    record(db, id, stored);
    if (edit.ontology)
        commitOntologyChange(db, id, *edit.ontology, LayerId(scope));
    transaction.commit();
    qCDebug(projectLog) << "committed edit" << id << "in scope" << scope << "with" << edit.changes.size()
                        << "changes and" << edit.decisions.size() << "decisions";
    return id;
}

std::optional<Edit> undo(Database& db, LayerId annotator)
{
    return step(db, annotator, Standing::InEffect, Standing::Undone);
}

std::optional<Edit> redo(Database& db, LayerId annotator)
{
    return step(db, annotator, Standing::Undone, Standing::InEffect);
}

SpanList rejectedSpans(Database& db, LayerId layer, DocumentIndex document)
{
    SpanList rejected;
    Query rows = db.query("SELECT spans FROM rejections JOIN edits ON edits.id = edit "
                          "WHERE layer = ? AND document = ? AND standing IN (?, ?)",
                          layer, document, Standing::InEffect, Standing::Sealed);
    while (rows.next())
        std::ranges::move(decodeSpans(rows.bytes(0)), std::back_inserter(rejected));
    normalize(rejected);
    return rejected;
}

void sealEdits(Database& db, LayerId layer)
{
    db.run("UPDATE edits SET standing = iif(standing = ?1, ?2, ?4) WHERE standing IN (?1, ?3) "
           "AND id IN (SELECT edit FROM changes WHERE layer = ?5)",
           Standing::InEffect, Standing::Sealed, Standing::Undone, Standing::Abandoned, layer);
}

void sealRulings(Database& db, RoundId round, DocumentIndex document)
{
    db.run("UPDATE edits SET standing = iif(standing = ?1, ?2, ?4) WHERE standing IN (?1, ?3) "
           "AND id IN (SELECT edit FROM decision_changes WHERE round = ?5 AND document = ?6)",
           Standing::InEffect, Standing::Sealed, Standing::Undone, Standing::Abandoned, round, document);
}

} // namespace spanbench::store
