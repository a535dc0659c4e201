#pragma once

#include "core/model/Ontology.h"

#include <array>

namespace spanbench {

enum class ErrorKind { Missed, Spurious, Boundary, Label, LabelAndBoundary, Split, Merged, Tangled };
inline constexpr std::array errorKinds = {ErrorKind::Missed, ErrorKind::Spurious,         ErrorKind::Boundary,
                                          ErrorKind::Label,  ErrorKind::LabelAndBoundary, ErrorKind::Split,
                                          ErrorKind::Merged, ErrorKind::Tangled};

/// The name in JSON and in filters.
QString errorKindKey(ErrorKind kind);
QString errorKindTitle(ErrorKind kind);

/// One error: a group of spans on which two layers differ.
struct Difference {
    ErrorKind kind = ErrorKind::Missed;
    Range extent;
};

constexpr int agreed = -1;

struct Comparison {
    std::vector<Difference> differences; // in the order of the text
    /// Per span: the index of its difference, or `agreed` for an exact match.
    std::vector<int> ofReference;
    std::vector<int> ofPrediction;
};

Comparison compareSpans(const SpanList& reference, const SpanList& prediction, const Ontology& ontology);

/// The spans of one side that make up a difference; `owners` is that side's list in the Comparison.
SpanList spansOfDifference(const Comparison& comparison, int difference, const SpanList& spans,
                           const std::vector<int>& owners);

/// The same for every difference at once.
std::vector<SpanList> spansByDifference(const SpanList& spans, const std::vector<int>& owners, size_t differences);

/// Such as "PER is missed", or "ORG in place of LOC".
QString describeError(ErrorKind kind, const SpanList& right, const SpanList& given, const Ontology& ontology);

enum class Drift { TooLong, TooShort, Shifted };

Drift boundaryDrift(Range reference, Range prediction);
QString driftTitle(Drift drift);

/// The stretch that holds the `changed` spans, widened until no span of the `layers` touches its edges. No match and no
/// error reaches across those, so it can be compared by itself.
Range stretchAround(const SpanList& changed, std::initializer_list<const SpanList*> layers);
SpanList startingIn(const SpanList& spans, Range range);
/// After the reference has changed within such a stretch: puts `part`, the stretch's own comparison, into `whole`.
void replaceStretch(Comparison& whole, Range stretch, Comparison part, const SpanList& reference,
                    const SpanList& prediction);

} // namespace spanbench
