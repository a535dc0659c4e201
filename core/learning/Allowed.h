#pragma once

#include "core/model/Ontology.h"

namespace spanbench::learning {

/// Of spans that are given from the best down, those that the ontology allows beside the better ones, sorted.
SpanList allowedSpans(const SpanList& bestFirst, const Text& text, const Ontology& ontology);

} // namespace spanbench::learning
