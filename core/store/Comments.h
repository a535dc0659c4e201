#pragma once

#include "core/model/Comment.h"
#include "core/model/Round.h"
#include "core/store/Database.h"

namespace spanbench::store {

/// Gives it an id and a time if it has none. False if it was there already.
bool addComment(Database& db, RoundId round, Comment comment);

/// Oldest first.
std::vector<Comment> comments(Database& db, RoundId round, DocumentIndex document);
std::vector<DocumentIndex> commentedDocuments(Database& db, RoundId round);
/// The documents that the judge has ever sent back to this member, in order.
std::vector<DocumentIndex> sentBackTo(Database& db, RoundId round, LayerId member);

} // namespace spanbench::store
