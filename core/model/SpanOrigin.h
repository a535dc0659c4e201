#pragma once

#include "core/model/Span.h"

#include <QStringList>

namespace spanbench {

/// What suggested a span. It stands in Span::extra as the member "suggested_by", and stays when the span is mended.
struct SpanOrigin {
    bool learner = false;
    /// The names of the layers that gave it or that the learner read, as they were then.
    QStringList layers;
    /// The models behind those of them that are runs.
    QStringList models;

    bool isEmpty() const { return !learner && layers.isEmpty() && models.isEmpty(); }
    /// Each name stands once.
    void add(const SpanOrigin& other);
    bool operator==(const SpanOrigin&) const = default;
};

/// Empty for a span that someone drew.
SpanOrigin originOf(const Span& span);
/// An empty origin removes the member.
void setOrigin(Span& span, const SpanOrigin& origin);
/// Their extents and labels as someone accepts them: with this origin, and with nothing else of their source.
SpanList suggestedBy(SpanList spans, const SpanOrigin& origin);

} // namespace spanbench
