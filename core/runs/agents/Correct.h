#pragma once

#include "core/base/Json.h"
#include "core/runs/agents/Entity.h"
#include "core/runs/method/RunPlan.h"

#include <span>

namespace spanbench {

/// Applies the corrector's answer to its batch. A removed entity gets `noLabel`; one that the answer passes over, or
/// corrects to what is not there, stays flagged. Returns the notes and dropped spans that this gives.
Findings applyCorrection(const Json& answer, std::span<Entity* const> batch, const RunPlan& plan, const Text& text,
                         const Ontology& ontology);

} // namespace spanbench
