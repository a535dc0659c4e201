#pragma once

#include "core/review/Round.h"

namespace spanbench {

/// A remark on a passage. Those on overlapping passages form a thread, and none is ever changed.
struct Comment {
    static constexpr LayerId ofJudge = 0;
    static constexpr LayerId ofOther = -1;

    DocumentIndex document = 0;
    Range range;
    LayerId layer = ofJudge; // the author's
    QString author;
    QString text;
    qint64 time = 0;
    QByteArray uid;
};

std::vector<Comment> threadAt(std::vector<Comment> comments, Range range);

namespace store {

/// Gives it an id and a time if it has none. False if it was there already.
bool addComment(Database& db, RoundId round, Comment comment);

/// Oldest first.
std::vector<Comment> comments(Database& db, RoundId round, DocumentIndex document);
std::vector<DocumentIndex> commentedDocuments(Database& db, RoundId round);

/// What an annotator may read: their own comments and, once everyone has finished the document, the threads that the
/// judge has written in.
std::vector<Comment> commentsFor(Database& db, const Round& round, LayerId annotator, DocumentIndex document);

} // namespace store
} // namespace spanbench
