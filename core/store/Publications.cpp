#include "core/store/Publications.h"

#include "core/store/Annotations.h"
#include "core/store/ProjectFile.h"

namespace spanbench::store {

std::optional<Publication> publication(Database& db, LayerId gold, DocumentIndex document)
{
    Query row = db.query("SELECT round, state, spans FROM publications WHERE layer = ? AND document = ? AND (edit = 0 "
                         "OR (SELECT standing FROM edits WHERE id = edit) IN (0, 3)) ORDER BY edit DESC LIMIT 1",
                         gold, document);
    if (!row.next())
        return std::nullopt;
    return Publication{row.integer(0),
                       {State(row.integer(1)), withCurrentLabels(decodeSpans(row.bytes(2)), retiredLabels(db, gold))}};
}

void notePublication(Database& db, LayerId gold, DocumentIndex document, qint64 edit, const Publication& published)
{
    db.run("INSERT OR REPLACE INTO publications VALUES (?, ?, ?, ?, ?, ?)", gold, document, edit, published.round,
           published.annotation.state, encodeSpans(published.annotation.spans));
}

void noteGoldOfRounds(Database& db, LayerId gold)
{
    db.run("UPDATE layers SET published = max(?, (SELECT max(published) + 1 FROM layers)) WHERE id = ?", nowMs(), gold);
}

LayerId goldOfRounds(Database& db, DatasetId dataset)
{
    return LayerId(db.scalar("SELECT id FROM layers WHERE dataset = ? AND role = ? AND published != 0 "
                             "ORDER BY published DESC, id DESC",
                             dataset, Role::Gold));
}

} // namespace spanbench::store
