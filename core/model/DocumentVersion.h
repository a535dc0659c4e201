#pragma once

#include "core/model/Layer.h"

namespace spanbench {

/// One version of one annotator's work on one document. Its spans have their stored labels.
struct DocumentVersion {
    /// Grows with each edit, so a copy is an earlier state of those whose lineage begins with its own.
    QByteArray lineage;
    qint64 changed = 0;
    State state = State::Untouched;
    SpanList spans;
    /// Somebody has chosen another copy over this one.
    bool setAside = false;
};

/// A document of which a layer has versions with different content.
struct Divergence {
    LayerId layer = 0;
    DocumentIndex document = 0;
    bool settled = false;
};

} // namespace spanbench
