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
    QStringList readers;
    for (const LayerId reader : std::as_const(comment.readers))
        readers << QString::number(reader);
    return db.run("INSERT OR IGNORE INTO comments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", comment.uid, round,
                  comment.document, comment.range.start, comment.range.end, comment.layer, comment.author, comment.time,
                  comment.text, readers.join(u','), comment.sendsBack) > 0;
}

std::vector<Comment> comments(Database& db, RoundId round, DocumentIndex document)
{
    std::vector<Comment> found;
    Query rows = db.query("SELECT start, end, layer, author, text, time, uid, readers, sends_back FROM comments "
                          "WHERE round = ? AND document = ? ORDER BY time, uid",
                          round, document);
    while (rows.next()) {
        QList<LayerId> readers;
        for (const QString& reader : rows.text(7).split(u',', Qt::SkipEmptyParts))
            readers << reader.toInt();
        found.push_back({document,
                         {rows.integer(0), rows.integer(1)},
                         rows.integer(2),
                         rows.text(3),
                         rows.text(4),
                         rows.int64(5),
                         rows.blob(6),
                         readers,
                         rows.integer(8) != 0});
    }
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

std::vector<DocumentIndex> sentBackTo(Database& db, RoundId round, LayerId member)
{
    std::vector<DocumentIndex> found;
    Query rows =
        db.query("SELECT DISTINCT document FROM comments WHERE round = ? AND sends_back AND readers = ? ORDER BY 1",
                 round, QString::number(member));
    while (rows.next())
        found.push_back(rows.integer(0));
    return found;
}

} // namespace spanbench::store
