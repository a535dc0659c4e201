#pragma once

#include "core/model/Comment.h"
#include "core/project/Project.h"
#include "core/review/Occurrences.h"

namespace spanbench {

// An annotator's work, apart from the edits in one document.

enum class AssignmentFilter { All, Unfinished, RuledOtherwise, Discussed };

/// Each list is in the order of documents.
struct Assignments {
    std::vector<Assignment> all;
    /// Those that pass the filter, and hold the words.
    std::vector<DocumentIndex> listed;
    std::vector<DocumentIndex> discussed;
};

/// Outside a round, a layer is assigned every document of its dataset.
Assignments listAssignments(const Project& project, LayerId layer, const QStringList& words, AssignmentFilter filter,
                            Progress& progress);

/// What an annotator may read: their own comments and, once everyone has finished the document, the threads that the
/// judge has written in.
std::vector<Comment> commentsFor(const Project& project, const Round& round, LayerId annotator, DocumentIndex document);
Changes addComment(Project& project, RoundId round, const Comment& comment);

/// The places in the annotator's documents where a text is not labelled so yet: whole words, in any case.
std::vector<Occurrence> findOccurrences(const Project& project, LayerId layer, const QString& text, LabelId label,
                                        Progress& progress);
/// One step of undo. `chosen` is in the order of documents.
Changes labelOccurrences(Project& project, LayerId layer, const QString& title, const std::vector<Occurrence>& chosen);

} // namespace spanbench
