#pragma once

#include "core/analysis/ReviewOrder.h"
#include "core/project/Changes.h"
#include "core/project/Project.h"

// One person's review of a model's layer, which is called the run here even if it came from a file.

namespace spanbench {

/// Whether gold has yet to finish most of what the run has answered, going by its first few hundred answers.
bool awaitsReview(const Project& project, LayerId run);

/// Where a review of the run goes: `preferred` if that is a person's layer outside any round, else gold, which is made
/// if there is none. Throws unless `run` is a model's layer.
Written<LayerId> layerForReview(Project& project, LayerId run, LayerId preferred = 0);

DocumentSequence orderForReview(const Project& project, LayerId layer, LayerId run, ReviewOrder order,
                                Progress& progress);

/// What takeTheRest() would do.
struct RestOfReview {
    int documents = 0;
    qint64 spans = 0;
    /// Those of the documents that the user has begun.
    int drafts = 0;
    /// Unfinished documents that stay as they are, since the run has no whole answer for them.
    int unanswered = 0;
};

/// Both throw if there is nothing to take, or the layer's round forbids suggestions.
RestOfReview measureTheRest(const Project& project, LayerId layer, LayerId run, Progress& progress);
/// Adds the run's open suggestions to each document that is neither finished nor unreviewed, and marks it as
/// unreviewed. One step of undo.
Changes takeTheRest(Project& project, LayerId layer, LayerId run, Progress& progress);

} // namespace spanbench
