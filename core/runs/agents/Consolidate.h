#pragma once

#include "core/model/Ontology.h"
#include "core/runs/agents/Entity.h"
#include "core/runs/method/Passage.h"

namespace spanbench {

/// Removes duplicates, mends entities that a chunk's edge has cut, and settles overlaps.
void consolidate(Findings& findings, const Text& text, const std::vector<Chunk>& chunks, const Ontology& ontology);

/// Of entities that the ontology does not allow together, keeps the longest, then the most confident.
void settleOverlaps(Findings& findings, Stage stage, const Text& text, const Ontology& ontology);
bool conflicts(const Span& a, const Span& b, Structure structure);
/// Such as "“Osk” (PER)".
QString describeEntity(const Span& span, const Text& text, const Ontology& ontology);

} // namespace spanbench
