#pragma once

#include "core/model/Comment.h"
#include "core/model/Round.h"

namespace spanbench {

class Database;

std::vector<Comment> threadAt(std::vector<Comment> comments, Range range);

/// The annotators whose last word in the thread has had no answer.
QList<LayerId> askersIn(const std::vector<Comment>& thread);
/// Whom the judge's next comment there answers: those, or else whoever got the last answer.
QList<LayerId> nextReaders(const std::vector<Comment>& thread);

/// The threads that the judge has written in, once everyone has finished the document. All of them may read those.
std::vector<Comment> openedComments(Database& db, const Round& round, DocumentIndex document);
/// What an annotator may read: those, their own comments, and what the judge has written to them.
std::vector<Comment> commentsFor(Database& db, const Round& round, LayerId annotator, DocumentIndex document);

} // namespace spanbench
