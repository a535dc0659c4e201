#pragma once

#include "core/base/Json.h"
#include "core/scoring/Score.h"

namespace spanbench {

/// The keys are a contract with users' scripts.
Json scoreToJson(const Score& score, const Ontology& ontology, int mergeGap);

} // namespace spanbench
