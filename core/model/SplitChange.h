#pragma once

#include "core/model/Dataset.h"

namespace spanbench {

struct DocumentSplit {
    QByteArray name; // UTF-8, as it is stored
    /// What it was imported with, once it has been given another.
    std::optional<QByteArray> imported;

    bool operator==(const DocumentSplit&) const = default;
};

/// The splits of a dataset's documents on both sides of an edit. A million documents have only a few different ones,
/// so each takes two numbers.
struct SplitChange {
    DatasetId dataset = 0;
    QList<DocumentSplit> values;
    /// For each document that the dataset had, an index into `values`.
    QList<int> before;
    QList<int> after;
};

} // namespace spanbench
