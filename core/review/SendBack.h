#pragma once

#include "core/model/Round.h"

namespace spanbench {

class Database;

/// Makes those of the documents drafts again that the member has finished, and tells only them why. Leaves out any
/// whose rulings they have seen. Gives the documents that were sent back.
std::vector<DocumentIndex> sendBack(Database& db, LayerId member, const std::vector<DocumentIndex>& documents,
                                    const QString& reason);

} // namespace spanbench
