#pragma once

#include "core/model/Ontology.h"
#include <algorithm>
#include <vector>

namespace spanbench {

using DatasetId = int;
/// A document's place in its dataset, from 0. Documents are only ever appended, and a removed one keeps its place.
using DocumentIndex = int;

/// For documents that are given as sorted ranges.
inline bool covers(const std::vector<Range>& ranges, DocumentIndex document)
{
    const auto found = std::ranges::upper_bound(ranges, document, {}, &Range::end);
    return found != ranges.end() && found->start <= document;
}

struct Dataset {
    DatasetId id = 0;
    QString name;
    Ontology ontology;
    /// With those that were removed, so one more than the last index.
    int documentCount = 0;
    int removedCount = 0;

    int size() const { return documentCount - removedCount; }
};

struct Document {
    DocumentIndex index = 0;
    QString name; // the file's doc_id, if it had one
    Text text;
    QString split;
    QString group;

    QString title() const { return name.isEmpty() ? u"#%1"_s.arg(index + 1) : name; }
};

} // namespace spanbench
