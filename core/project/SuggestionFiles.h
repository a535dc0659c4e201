#pragma once

#include "core/base/Progress.h"
#include "core/learning/Actions.h"
#include "core/learning/Lessons.h"
#include "core/project/Project.h"

namespace spanbench {

struct SuggestionsRequest {
    /// The layer to learn from.
    LayerId layer = 0;
    /// Models' layers for the learner to read.
    QList<LayerId> read;
    /// If set, every document is written, with what would have been suggested before its own spans were seen.
    std::optional<learning::Pace> replay;
    QString path;
};

struct SuggestionsReport {
    int finished = 0;
    /// Of those. It is fewer if they hold too much text.
    int learnedFrom = 0;
    int written = 0;
    qint64 suggestions = 0;
    /// Of a replay.
    learning::ActionCount actions;
};

/// Learns from the layer's finished documents, and writes the others with their suggestions as unified JSONL.
SuggestionsReport writeSuggestions(const Project& project, const SuggestionsRequest& request, Progress& progress);

/// Writes the queue of doubtful gold as JSONL, with these runs as witnesses. Gives its length.
qint64 writeDoubts(const Project& project, LayerId gold, const QList<LayerId>& runs, const QString& path,
                   Progress& progress);

} // namespace spanbench
