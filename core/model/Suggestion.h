#pragma once

#include "core/model/Layer.h"
#include "core/model/Ontology.h"

#include <QList>

namespace spanbench {

/// A span that nobody has accepted yet. It is in no layer.
struct Suggestion {
    Span span;
    /// Why it is there: a sentence or two of plain text.
    QString reason;
};

/// Models' layers as they are, the learner, or the learner reading those layers.
struct SuggestionSource {
    bool learns = false;
    QList<LayerId> layers;

    bool isOff() const { return !learns && layers.isEmpty(); }
    bool operator==(const SuggestionSource&) const = default;
};

/// Those that are still to be decided. Rejecting a stretch rejects it under every label, except a whole document.
SpanList openSuggestions(const Ontology& ontology, SpanList offered, const SpanList& own, const SpanList& rejected);

} // namespace spanbench
