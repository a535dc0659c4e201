#pragma once

#include "core/analysis/DocumentFilter.h"
#include "core/model/Comment.h"
#include "core/model/GuideChanges.h"
#include "core/project/Project.h"
#include "core/review/Campaign.h"

namespace spanbench {

// An annotator's work, apart from the edits in one document.

enum class AssignmentFilter { All, Unfinished, RuledOtherwise, Discussed, Unreviewed, AnsweredByRun };

/// Each list is in the order of documents.
struct Assignments {
    std::vector<Assignment> all;
    /// Those that pass the filter, and the search.
    std::vector<DocumentIndex> listed;
    std::vector<DocumentIndex> discussed;
};

/// Outside a round, a layer is assigned every document of its dataset. The search sees this layer alone, and throws
/// on terms of a score. `run` is the one that the filter may ask about.
Assignments listAssignments(const Project& project, LayerId layer, const DocumentFilter& search,
                            AssignmentFilter filter, Progress& progress, LayerId run = 0);

/// What an annotator may read about a document: their own comments, what the judge has written to them, the threads
/// that are open to all, and the reasons for shared rulings.
std::vector<Comment> commentsFor(const Project& project, const Round& round, LayerId annotator,
                                 const Document& document);
/// The judge's goes at once to those whom it answers.
Changes addComment(Project& project, RoundId round, Comment comment);

/// Since that person last said that they had read the labels and guidelines.
GuideChanges unreadGuide(const Project& project, const Round& round, const QString& person, const Ontology& ontology);
Changes markGuideRead(Project& project, const Round& round, const QString& person, const Ontology& ontology);

OwnSummary ownSummary(const Project& project, LayerId member, Progress& progress);
/// How many of their documents they have yet to finish.
int unfinishedCount(const Project& project, LayerId member);

} // namespace spanbench
