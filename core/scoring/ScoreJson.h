#pragma once

#include "core/base/Json.h"
#include "core/scoring/Measures.h"
#include "core/scoring/Score.h"
#include "core/scoring/Statistics.h"

namespace spanbench {

/// The keys are a contract with users' scripts.
Json scoreToJson(const Score& score, const Measures& measures, const Ontology& ontology, int mergeGap);

/// Null where it is undefined.
Json ratioToJson(std::optional<double> ratio);
Json intervalToJson(const std::optional<Interval>& interval);

} // namespace spanbench
