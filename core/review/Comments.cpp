#include "core/review/Comments.h"

#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/Members.h"
#include "core/store/ProjectFile.h"

#include <algorithm>

namespace spanbench {

std::vector<Comment> threadAt(std::vector<Comment> comments, Range range)
{
    std::erase_if(comments, [&](const Comment& comment) { return !comment.range.overlaps(range); });
    return comments;
}

QList<LayerId> askersIn(const std::vector<Comment>& thread)
{
    QList<LayerId> askers;
    for (const Comment& comment : thread) {
        if (comment.layer != Comment::ofJudge) {
            if (!askers.contains(comment.layer))
                askers << comment.layer;
        } else {
            // A question that was still on its way is not answered by what the judge told another.
            askers.removeIf(
                [&](LayerId asker) { return comment.readers.isEmpty() || comment.readers.contains(asker); });
        }
    }
    return askers;
}

QList<LayerId> nextReaders(const std::vector<Comment>& thread)
{
    const QList<LayerId> askers = askersIn(thread);
    return !askers.isEmpty() || thread.empty() || thread.back().sendsBack ? askers : thread.back().readers;
}

std::vector<Comment> openedComments(Database& db, const Round& round, DocumentIndex document)
{
    const std::vector<Comment> all = store::comments(db, round.id, document);
    const auto isAtWork = [&](const Member& member) {
        return store::listedState(db, member.layer, document).value_or(State::Finished) != State::Finished &&
               !isTakenAway(store::turnsOf(db, member.layer, document));
    };
    std::vector<Comment> opened;
    if (all.empty() || std::ranges::any_of(round.members, isAtWork))
        return opened;
    for (const Comment& comment : all) {
        const auto opensIt = [&](const Comment& other) {
            return other.layer == Comment::ofJudge && !other.sendsBack && other.range.overlaps(comment.range);
        };
        if (!comment.sendsBack && std::ranges::any_of(all, opensIt))
            opened.push_back(comment);
    }
    return opened;
}

std::vector<Comment> commentsFor(Database& db, const Round& round, LayerId annotator, DocumentIndex document)
{
    std::vector<Comment> all = store::comments(db, round.id, document);
    if (round.packet || all.empty())
        return all;
    const std::vector<Comment> opened = isTakenAway(store::turnsOf(db, annotator, document))
                                            ? std::vector<Comment>()
                                            : openedComments(db, round, document);
    std::erase_if(all, [&](const Comment& comment) {
        return comment.layer != annotator && !comment.readers.contains(annotator) &&
               std::ranges::count(opened, comment.uid, &Comment::uid) == 0;
    });
    return all;
}

} // namespace spanbench
