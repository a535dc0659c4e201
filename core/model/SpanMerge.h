#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

/// What a file's changes to a document's spans come to, where the user may have edited them too.
struct MergedSpans {
    SpanList removed;
    SpanList added;
    /// Where the two changed one passage in different ways, the user's spans stay. These say what each has there.
    bool inConflict = false;
    SpanList kept;
    SpanList leftOut;
};

MergedSpans mergeSpans(const SpanList& base, const SpanList& ours, const SpanList& theirs, Structure structure);

/// Also in their confidences and unknown keys.
bool areIdentical(const SpanList& first, const SpanList& second);

} // namespace spanbench
