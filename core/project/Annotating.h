#pragma once

#include "core/analysis/DocumentFilter.h"
#include "core/model/Comment.h"
#include "core/project/Project.h"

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

/// What an annotator may read: their own comments and, once everyone has finished the document, the threads that the
/// judge has written in.
std::vector<Comment> commentsFor(const Project& project, const Round& round, LayerId annotator, DocumentIndex document);
Changes addComment(Project& project, RoundId round, const Comment& comment);

} // namespace spanbench
