#include "core/team/Copies.h"

#include "core/store/Edits.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

#include <algorithm>

namespace spanbench::store {
namespace {

void saveCopies(Database& db, qint64 key, std::vector<Copy> all)
{
    const auto rank = [](const Copy& copy) {
        return std::tuple(!copy.setAside, copy.state == State::Finished, copy.changed, copy.lineage);
    };
    std::ranges::sort(all, std::greater(), rank);
    db.run("UPDATE annotations SET state = ?, spans = ?, changed = ?, lineage = ? WHERE key = ?", all[0].state,
           encodeSpans(all[0].spans), all[0].changed, all[0].lineage, key);
    db.run("DELETE FROM copies WHERE key = ?", key);
    for (size_t i = 1; i < all.size(); ++i)
        db.run("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?)", key, all[i].lineage, all[i].changed, all[i].state,
               encodeSpans(all[i].spans), all[i].setAside);
}

} // namespace

std::vector<Copy> copies(Database& db, LayerId layer, DocumentIndex document)
{
    std::vector<Copy> all;
    Query rows = db.query("SELECT lineage, changed, state, spans, 0 FROM annotations WHERE key = ?1 UNION ALL "
                          "SELECT lineage, changed, state, spans, set_aside FROM copies WHERE key = ?1",
                          rowKey(layer, document));
    while (rows.next())
        all.push_back(
            {rows.blob(0), rows.int64(1), State(rows.integer(2)), decodeSpans(rows.bytes(3)), rows.integer(4) != 0});
    return all;
}

bool mergeCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<Copy>& incoming)
{
    std::vector<Copy> all = copies(db, layer, document);
    bool news = false;
    for (Copy copy : incoming) {
        if (std::ranges::any_of(all, [&](const Copy& known) { return known.lineage.startsWith(copy.lineage); }))
            continue;
        std::erase_if(all, [&](const Copy& known) { return copy.lineage.startsWith(known.lineage); });
        copy.setAside = false;
        all.push_back(std::move(copy));
        news = true;
    }
    if (news)
        saveCopies(db, rowKey(layer, document), std::move(all));
    return news;
}

void chooseCopy(Database& db, LayerId layer, DocumentIndex document, const QByteArray& lineage)
{
    Transaction transaction(db);
    std::vector<Copy> all = copies(db, layer, document);
    if (std::ranges::count(all, lineage, &Copy::lineage) == 0)
        throw Error(Error::Conflict, tr("That version has changed in the meantime. Look at it again."));
    if (all[0].lineage != lineage)
        sealEdits(db, layer);
    for (Copy& copy : all)
        copy.setAside = copy.lineage != lineage;
    saveCopies(db, rowKey(layer, document), std::move(all));
    transaction.commit();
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
