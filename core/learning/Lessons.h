#pragma once

#include "core/learning/Suggester.h"

namespace spanbench::learning {

/// When a simulated annotator lets the suggester learn.
enum class Pace { Documents, Sentences };

/// Plays an annotator who goes through the document: returns what was suggested before `spans` were seen there, and
/// leaves the suggester having learned them.
std::vector<Suggestion> replay(Suggester& suggester, const Passage& passage, const SpanList& spans,
                               const Ontology& ontology, Pace pace);

SpanList spansOf(const std::vector<Suggestion>& suggestions);

} // namespace spanbench::learning
