#pragma once

#include "core/model/Edit.h"

#include <array>

namespace spanbench {

class Database;
class Progress;

struct SplitRequest {
    enum Keep {
        Nothing,
        Groups,
        /// Documents that share an entity's text, as MythNER's split has it.
        SharedEntities,
    };

    DatasetId dataset = 0;
    /// Only the documents of this split are divided; empty: all.
    QString from;
    Keep together = Nothing;
    std::array<int, 3> shares{80, 10, 10}; // train, dev and test
    int seed = 1;
    /// Files, groups or documents that go to test, with whatever must stay together with them.
    QStringList pinned;
};

struct SplitPlan {
    std::array<std::vector<DocumentIndex>, 3> documents;
    qint64 largestCluster = 0;
    qint64 pinned = 0; // documents
};

/// Seeded. What must stay together can keep the sizes from their shares.
SplitPlan planSplits(Database& db, const SplitRequest& request, Progress& progress);

/// For a dataset without a dev split. One without any splits is divided 50, 25, 25, and another gives up a quarter of
/// its training documents, or of those without a split, but about 200 at most. No test document moves.
SplitPlan planDevSplit(Database& db, DatasetId dataset, Progress& progress);

/// What can be pinned: the first `most` of the dataset's files, its groups, and its documents that are in no group.
QStringList pinnableNames(Database& db, DatasetId dataset, int most, Progress& progress);

// Both give an empty edit if no document would change.

Edit planSplitEdit(Database& db, DatasetId dataset, const SplitPlan& plan);
/// Gives each document the split that it was imported with.
Edit planSplitRestore(Database& db, DatasetId dataset);

} // namespace spanbench
