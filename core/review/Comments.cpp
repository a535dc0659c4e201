#include "core/review/Comments.h"

#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/ProjectFile.h"

#include <algorithm>

namespace spanbench {

std::vector<Comment> threadAt(std::vector<Comment> comments, Range range)
{
    std::erase_if(comments, [&](const Comment& comment) { return !comment.range.overlaps(range); });
    return comments;
}

std::vector<Comment> commentsFor(Database& db, const Round& round, LayerId annotator, DocumentIndex document)
{
    std::vector<Comment> all = store::comments(db, round.id, document);
    if (round.packet || all.empty())
        return all;
    const bool finished = std::ranges::none_of(round.members, [&](const Member& member) {
        return store::listedState(db, member.layer, document).value_or(State::Finished) != State::Finished;
    });
    std::vector<Comment> visible;
    for (const Comment& comment : all) {
        const auto opensIt = [&](const Comment& other) {
            return other.layer == Comment::ofJudge && other.range.overlaps(comment.range);
        };
        if (comment.layer == annotator || (finished && std::ranges::any_of(all, opensIt)))
            visible.push_back(comment);
    }
    return visible;
}

} // namespace spanbench
