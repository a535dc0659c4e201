#include "core/store/DocumentVersions.h"

#include "core/store/Annotations.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

namespace spanbench::store {

namespace {

void addAllButFirst(Database& db, qint64 key, const std::vector<DocumentVersion>& all)
{
    for (size_t i = 1; i < all.size(); ++i)
        db.run("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)", key, all[i].lineage, all[i].changed, all[i].state,
               encodeSpans(all[i].spans), all[i].setAside);
}

} // namespace

std::vector<DocumentVersion> copies(Database& db, LayerId layer, DocumentIndex document)
{
    std::vector<DocumentVersion> all;
    Query rows = db.query("SELECT lineage, changed, state, spans, 0 FROM annotations WHERE key = ?1 UNION ALL "
                          "SELECT lineage, changed, state, spans, set_aside FROM copies WHERE key = ?1",
                          rowKey(layer, document));
    while (rows.next())
        all.push_back(
            {rows.blob(0), rows.int64(1), State(rows.integer(2)), decodeSpans(rows.bytes(3)), rows.integer(4) != 0});
    return all;
}

void replaceCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& all)
{
    const qint64 key = rowKey(layer, document);
    // Another machine's edits are edits too, or a changed file would be taken for their source and replace them.
    const bool imported = db.scalar("SELECT 1 FROM imported_files WHERE layer = ?", layer) != 0;
    if (imported)
        db.run("INSERT OR IGNORE INTO originals SELECT key, state, spans FROM annotations WHERE key = ?", key);
    db.run("UPDATE annotations SET state = ?, spans = ?, changed = ?, lineage = ? WHERE key = ?", all[0].state,
           encodeSpans(all[0].spans), all[0].changed, all[0].lineage, key);
    if (imported)
        forgetOriginalIfEqual(db, layer, document);
    db.run("DELETE FROM copies WHERE key = ?", key);
    addAllButFirst(db, key, all);
}

void addCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& all)
{
    const DocumentVersion& used = all.at(0);
    db.run("INSERT INTO annotations (key, state, spans, changed, lineage, fidelity, dropped, remarks) "
           "VALUES (?, ?, ?, ?, ?, 0, 0, x'')",
           rowKey(layer, document), used.state, encodeSpans(used.spans), used.changed, used.lineage);
    addAllButFirst(db, rowKey(layer, document), all);
}

bool startWithCopy(Database& db, LayerId layer, DocumentIndex document, const DocumentVersion& copy)
{
    // A starting point has no lineage either, so merging would take it for the empty version.
    return db.run("INSERT INTO annotations (key, state, spans, changed, lineage, fidelity, dropped, remarks) "
                  "VALUES (?1, ?2, ?3, ?4, ?5, 0, 0, x'') ON CONFLICT DO UPDATE SET state = ?2, spans = ?3 "
                  "WHERE lineage = x'' AND state = 0 AND ?2 != 0 AND length(?5) = 0",
                  rowKey(layer, document), copy.state, encodeSpans(copy.spans), copy.changed, copy.lineage) > 0;
}

std::vector<Divergence> divergences(Database& db, LayerId layer)
{
    std::vector<Divergence> found;
    Query rows = db.query("SELECT key, min(set_aside) FROM copies c JOIN annotations a USING (key) "
                          "WHERE key >= ? AND key < ? AND (c.state, c.spans) != (a.state, a.spans) GROUP BY key",
                          rowKey(layer, 0), rowKey(layer + 1, 0));
    while (rows.next())
        found.push_back({layer, indexOfKey(rows.int64(0)), rows.integer(1) != 0});
    return found;
}

} // namespace spanbench::store
