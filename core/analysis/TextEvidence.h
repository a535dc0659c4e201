#pragma once

#include "core/analysis/Doubts.h"

namespace spanbench {

/// The most of gold's text, in code points, that the learner examines. Of more, it takes a seeded sample of documents.
constexpr qint64 mostExaminedText = 2'000'000;

/// The doubts that gold raises by itself: where a string has another reading than its usual one, and where the learner,
/// trained on the other documents, would label otherwise.
std::vector<Doubt> doubtsFromText(Database& db, LayerId gold, const Dataset& dataset, Progress& progress);

} // namespace spanbench
