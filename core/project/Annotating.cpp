#include "core/project/Annotating.h"

#include "core/analysis/Search.h"
#include "core/model/RulingReason.h"
#include "core/project/StoreAccess.h"
#include "core/review/Comments.h"
#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/Members.h"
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

std::vector<Comment> commentsFor(const Project& project, const Round& round, LayerId annotator,
                                 const Document& document)
{
    Database& db = databaseOf(project);
    std::vector<Comment> comments = commentsFor(db, round, annotator, document.index);
    if (round.id == 0 || !store::sharedVerdict(db, round.id, annotator, document.index))
        return comments;
    for (const auto& [range, text] :
         parseReasons(store::sharedReasons(db, round.id, document.index), document.text.length()))
        comments.push_back({document.index, range, Comment::ofJudge, tr("Reason"), text});
    return comments;
}

Changes addComment(Project& project, RoundId round, Comment comment)
{
    return write(project, "comment", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        if (comment.layer == Comment::ofJudge)
            comment.readers = nextReaders(threadAt(store::comments(db, round, comment.document), comment.range));
        store::addComment(db, round, comment);
        QStringList readers;
        for (const Member& member : project.round(round).members) {
            if (comment.readers.contains(member.layer))
                readers << member.name;
        }
        transaction.commit();
        changes.reviews[round] = {comment.document};
        changes.description =
            readers.isEmpty() ? tr("Saved: comment") : tr("Saved: answer to %1").arg(readers.join(u", "_s));
    });
}

GuideChanges unreadGuide(const Project& project, const Round& round, const QString& person, const Ontology& ontology)
{
    return guideChanges(store::readGuide(databaseOf(project), round.dataset, person), guideText(ontology));
}

Changes markGuideRead(Project& project, const Round& round, const QString& person, const Ontology& ontology)
{
    return write(project, "read the guidelines",
                 [&](Database& db, Changes&) { store::setReadGuide(db, round.dataset, person, guideText(ontology)); });
}

OwnSummary ownSummary(const Project& project, LayerId member, Progress& progress)
{
    return ownSummary(databaseOf(project), member, progress);
}

int unfinishedCount(const Project& project, LayerId member)
{
    Database& db = databaseOf(project);
    return int(std::ranges::count_if(store::assignments(db, store::roundOfMember(db, member), member),
                                     [](const Assignment& own) { return own.state != State::Finished; }));
}

} // namespace spanbench
