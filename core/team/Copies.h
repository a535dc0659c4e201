#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

namespace spanbench {

/// One version of one annotator's work on one document. Its spans have their stored labels.
struct Copy {
    /// Grows with each edit, so a copy is an earlier state of those whose lineage begins with its own.
    QByteArray lineage;
    qint64 changed = 0;
    State state = State::Untouched;
    SpanList spans;
    /// Somebody has chosen another copy over this one.
    bool setAside = false;
};

namespace store {

/// The one in use first, then those that diverged from it.
std::vector<Copy> copies(Database& db, LayerId layer, DocumentIndex document);

/// Keeps each copy that is not an earlier state of another, and uses the finished or else the latest one. The result
/// does not depend on the order of merges. False if there was nothing new.
bool mergeCopies(Database& db, LayerId layer, DocumentIndex document, const std::vector<Copy>& incoming);

/// Uses that copy, and sets the others aside.
void chooseCopy(Database& db, LayerId layer, DocumentIndex document, const QByteArray& lineage);

struct Divergence {
    LayerId layer = 0;
    DocumentIndex document = 0;
    bool settled = false;
};

/// The documents of which the layer has copies with different content.
std::vector<Divergence> divergences(Database& db, LayerId layer);

} // namespace store
} // namespace spanbench
