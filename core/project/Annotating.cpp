#include "core/project/Annotating.h"

#include "core/analysis/Search.h"
#include "core/project/StoreAccess.h"
#include "core/review/Comments.h"
#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/Rounds.h"

namespace spanbench {

Assignments listAssignments(const Project& project, LayerId layer, const DocumentFilter& search,
                            AssignmentFilter filter, Progress& progress, LayerId run)
{
    if (layer == 0)
        return {};
    Database& db = databaseOf(project);
    const RoundId id = store::roundOfMember(db, layer);
    const Round round = id == 0 ? Round() : project.round(id);
    Assignments found{store::assignments(db, id, layer)};
    // Only threads that this annotator may read, since a mark on a row would tell of the others.
    for (const DocumentIndex document : store::commentedDocuments(db, id)) {
        if (!commentsFor(db, round, layer, document).empty())
            found.discussed.push_back(document);
    }
    search.refuseScoreTerms();
    const std::vector<DocumentIndex> matching = searchDocuments(db, project.dataset(project.layer(layer).dataset),
                                                                {layer}, search, progress, store::WithExcluded::Yes);
    store::LayerCursor answers(db, filter == AssignmentFilter::AnsweredByRun ? run : 0);
    auto match = matching.begin();
    for (const Assignment& own : found.all) {
        // Both lists are sorted, and may hold a million.
        match = std::find_if(match, matching.end(), [&](DocumentIndex each) { return each >= own.document; });
        const std::array passes{true,
                                own.state != State::Finished && !own.excluded,
                                own.differs,
                                std::ranges::binary_search(found.discussed, own.document),
                                own.state == State::Unreviewed,
                                answers.take(own.document).value_or(Annotation()).state != State::Untouched};
        if (passes.at(size_t(filter)) && match != matching.end() && *match == own.document)
            found.listed.push_back(own.document);
    }
    return found;
}

std::vector<Comment> commentsFor(const Project& project, const Round& round, LayerId annotator, DocumentIndex document)
{
    return commentsFor(databaseOf(project), round, annotator, document);
}

Changes addComment(Project& project, RoundId round, const Comment& comment)
{
    return write(project, "comment", [&](Database& db, Changes& changes) {
        store::addComment(db, round, comment);
        changes.reviews[round] = {comment.document};
        changes.description = tr("Saved: comment");
    });
}

} // namespace spanbench
