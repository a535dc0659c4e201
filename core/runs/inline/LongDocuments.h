#pragma once

#include "core/runs/method/RunPlan.h"

namespace spanbench {

class Database;

// A model copies a long text badly, so an inline prompt gets it in parts.

/// In order, each ending with a sentence where it can. A text that needs no cut is one part.
std::vector<Range> partsToSend(const Text& text, const RunSettings& settings, Structure structure);

/// What a stored reply has as its stage; empty unless there are several parts.
QString stageOf(const std::vector<Range>& parts, size_t part);

/// The document's annotation, from one for each part.
Annotation joinParts(const std::vector<Range>& parts, const std::vector<Annotation>& annotations);

/// Counts the further requests as the plan's chunks, and warns of the documents that will be cut, or that are long and
/// will not be.
void planParts(Database& db, RunPlan& plan, Structure structure);

} // namespace spanbench
