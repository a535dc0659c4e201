#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// A document, and the change to it that was proposed, in a form that only needs to compare equal.
using DoubtKey = std::pair<DocumentIndex, QByteArray>;

void addDismissedDoubt(Database& db, LayerId gold, const DoubtKey& key);
std::vector<DoubtKey> dismissedDoubtKeys(Database& db, LayerId gold);
int dismissedDoubts(Database& db, LayerId gold);
void recallDoubts(Database& db, LayerId gold);

} // namespace spanbench::store
