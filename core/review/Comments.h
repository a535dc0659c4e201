#pragma once

#include "core/model/Comment.h"
#include "core/model/Round.h"

namespace spanbench {

class Database;

std::vector<Comment> threadAt(std::vector<Comment> comments, Range range);

/// What an annotator may read: their own comments and, once everyone has finished the document, the threads that the
/// judge has written in.
std::vector<Comment> commentsFor(Database& db, const Round& round, LayerId annotator, DocumentIndex document);

} // namespace spanbench
