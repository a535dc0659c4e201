#pragma once

#include "core/model/Round.h"

namespace spanbench {

/// What a sync changed in the project.
struct SyncNews {
    QMap<LayerId, std::vector<DocumentIndex>> work;
    /// Rulings and comments.
    QMap<RoundId, std::vector<DocumentIndex>> reviews;
    bool catalog = false;
    bool verdicts = false;
    /// The server had lost work, as by going back to a backup, so everything was sent again.
    bool serverRestored = false;
    int diverged = 0;
    int sent = 0;
    /// Of rows that were left out as damaged.
    QStringList problems;

    qint64 received() const;
};

} // namespace spanbench
