#include "core/store/Comments.h"

#include "core/store/ProjectFile.h"

namespace spanbench::store {

bool addComment(Database& db, RoundId round, Comment comment)
{
    if (comment.uid.isEmpty()) {
        comment.uid = newUid();
        // After what it answers, even if the other machine's clock was ahead.
        comment.time =
            std::max(nowMs(), db.scalar("SELECT max(time) + 1 FROM comments WHERE round = ? AND document = ?", round,
                                        comment.document));
    }
    return db.run("INSERT OR IGNORE INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", comment.uid, round,
                  comment.document, comment.range.start, comment.range.end, comment.layer, comment.author, comment.time,
                  comment.text) > 0;
}

std::vector<Comment> comments(Database& db, RoundId round, DocumentIndex document)
{
    std::vector<Comment> found;
    Query rows = db.query("SELECT start, end, layer, author, text, time, uid FROM comments "
                          "WHERE round = ? AND document = ? ORDER BY time, uid",
                          round, document);
    while (rows.next())
        found.push_back({document,
                         {rows.integer(0), rows.integer(1)},
                         rows.integer(2),
                         rows.text(3),
                         rows.text(4),
                         rows.int64(5),
                         rows.blob(6)});
    return found;
}

std::vector<DocumentIndex> commentedDocuments(Database& db, RoundId round)
{
    std::vector<DocumentIndex> found;
    for (Query rows = db.query("SELECT DISTINCT document FROM comments WHERE round = ? ORDER BY 1", round);
         rows.next();)
        found.push_back(rows.integer(0));
    return found;
}

} // namespace spanbench::store
