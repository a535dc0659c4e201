#include "core/store/Edits.h"

#include "core/store/Annotations.h"
#include "core/store/Project.h"

namespace spanbench::store {
namespace {

enum class Standing { InEffect = 0, Undone = 1, Abandoned = 2 };

void apply(Database& db, const Change& change)
{
    const qint64 key = rowKey(change.layer, change.document);
    Annotation current = annotation(db, change.layer, change.document);
    if (!db.scalar("SELECT 1 FROM originals WHERE key = ?", key))
        db.run("INSERT INTO originals VALUES (?, ?, ?)", key, current.state, encodeSpans(current.spans));
    applyChange(current, change);
    putAnnotation(db, change.layer, change.document, current);
    db.run("DELETE FROM originals WHERE key = ?1 AND (state, spans) = "
           "(SELECT state, spans FROM annotations WHERE key = ?1)",
           key);
}

qint64 nextStep(Database& db, Standing standing)
{
    return db.scalar(standing == Standing::InEffect ? "SELECT max(id) FROM edits WHERE standing = ?"
                                                    : "SELECT min(id) FROM edits WHERE standing = ?",
                     standing);
}

QString titleOf(Database& db, qint64 id)
{
    Query row = db.query("SELECT title FROM edits WHERE id = ?", id);
    return row.next() ? row.text(0) : QString();
}

Edit load(Database& db, qint64 id)
{
    Edit edit{titleOf(db, id)};
    Query rows = db.query(
        "SELECT layer, document, state_before, state_after, removed, added FROM changes WHERE edit = ? ORDER BY rowid",
        id);
    while (rows.next())
        edit.changes.push_back({rows.integer(0), rows.integer(1), State(rows.integer(2)), State(rows.integer(3)),
                                decodeSpans(rows.bytes(4)), decodeSpans(rows.bytes(5))});
    return edit;
}

std::optional<Edit> step(Database& db, Standing from, Standing to)
{
    Transaction transaction(db);
    const qint64 id = nextStep(db, from);
    if (id == 0)
        return std::nullopt;
    Edit edit = load(db, id);
    if (to == Standing::Undone) {
        std::ranges::reverse(edit.changes);
        for (Change& change : edit.changes)
            change = change.inverted();
    }
    for (const Change& change : edit.changes)
        apply(db, change);
    db.run("UPDATE edits SET standing = ? WHERE id = ?", to, id);
    transaction.commit();
    return edit;
}

} // namespace

void commitEdit(Database& db, const Edit& edit, const QString& author)
{
    Transaction transaction(db);
    db.run("UPDATE edits SET standing = ? WHERE standing = ?", Standing::Abandoned, Standing::Undone);
    db.run("INSERT INTO edits (uid, author, time, title, standing) VALUES (?, ?, ?, ?, ?)", newUid(), author, nowMs(),
           edit.title, Standing::InEffect);
    const qint64 id = db.lastInsertId();
    for (const Change& change : edit.changes) {
        apply(db, change);
        db.run("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)", id, change.layer, change.document, change.before,
               change.after, encodeSpans(change.removed), encodeSpans(change.added));
    }
    transaction.commit();
}

std::optional<Edit> undo(Database& db)
{
    return step(db, Standing::InEffect, Standing::Undone);
}

std::optional<Edit> redo(Database& db)
{
    return step(db, Standing::Undone, Standing::InEffect);
}

QString undoTitle(Database& db)
{
    return titleOf(db, nextStep(db, Standing::InEffect));
}

QString redoTitle(Database& db)
{
    return titleOf(db, nextStep(db, Standing::Undone));
}

} // namespace spanbench::store
