#pragma once

#include "core/base/Error.h"
#include "core/model/Layer.h"

namespace spanbench {

/// What one gesture does to one layer's annotation of one document. It holds both sides, so it can be inverted.
struct Change {
    LayerId layer = 0;
    DocumentIndex document = 0;
    State before = State::Untouched;
    State after = State::Untouched;
    SpanList removed;
    SpanList added;
    /// What is not to be suggested again, for as long as this change is in effect.
    SpanList rejected;

    bool isEmpty() const { return before == after && removed.empty() && added.empty() && rejected.empty(); }
    Change inverted() const { return {layer, document, after, before, added, removed, rejected}; }
};

/// Plans the replacement of some spans by others, for no layer yet. Throws, with the reason, if the ontology forbids
/// it.
Change planReplacement(const Ontology& ontology, const Document& document, const Annotation& current, SpanList removed,
                       SpanList added);
/// The same in a layer, which may forbid it too.
Change planChange(const Layer& layer, const Ontology& ontology, const Document& document, const Annotation& current,
                  SpanList removed, SpanList added, EditedBy editor = EditedBy::Corrector);

/// Whether `annotation` is what the change was planned on.
bool fits(const Change& change, const Annotation& annotation);

/// Throws unless it fits.
void applyChange(Annotation& annotation, const Change& change);

} // namespace spanbench
