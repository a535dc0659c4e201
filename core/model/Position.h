#pragma once

#include "core/model/Dataset.h"

namespace spanbench {

/// A place in a dataset: before the character at `offset` of one document.
struct Position {
    DocumentIndex document = -1;
    int offset = 0;

    auto operator<=>(const Position&) const = default;
};

/// A stretch of one document. A document of -1 is none.
struct DocumentRange {
    DocumentIndex document = -1;
    Range range;

    Position start() const { return {document, range.start}; }
    bool operator==(const DocumentRange&) const = default;
};

} // namespace spanbench
