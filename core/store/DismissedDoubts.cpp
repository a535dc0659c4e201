#include "core/store/DismissedDoubts.h"

namespace spanbench::store {

void addDismissedDoubt(Database& db, LayerId gold, const DoubtKey& key)
{
    db.run("INSERT OR IGNORE INTO dismissed_doubts (layer, document, proposal) VALUES (?, ?, ?)", gold, key.first,
           key.second);
}

std::vector<DoubtKey> dismissedDoubtKeys(Database& db, LayerId gold)
{
    std::vector<DoubtKey> keys;
    for (Query rows = db.query("SELECT document, proposal FROM dismissed_doubts WHERE layer = ?", gold); rows.next();)
        keys.emplace_back(rows.integer(0), rows.blob(1));
    return keys;
}

int dismissedDoubts(Database& db, LayerId gold)
{
    return int(db.scalar("SELECT count(*) FROM dismissed_doubts WHERE layer = ?", gold));
}

void recallDoubts(Database& db, LayerId gold)
{
    db.run("DELETE FROM dismissed_doubts WHERE layer = ?", gold);
}

} // namespace spanbench::store
