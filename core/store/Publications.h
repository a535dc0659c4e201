#pragma once

#include "core/model/Round.h"
#include "core/store/Database.h"

/// What rounds have put into gold.
namespace spanbench::store {

struct Publication {
    /// 0 where format 1 did not record it.
    RoundId round = 0;
    Annotation annotation;
};

/// The latest for that document that has not been undone.
std::optional<Publication> publication(Database& db, LayerId gold, DocumentIndex document);
/// It holds for as long as `edit` is in effect; with 0, for good.
void notePublication(Database& db, LayerId gold, DocumentIndex document, qint64 edit, const Publication& published);

void noteGoldOfRounds(Database& db, LayerId gold);
/// The gold that was last published into; 0 if there is none.
LayerId goldOfRounds(Database& db, DatasetId dataset);

} // namespace spanbench::store
