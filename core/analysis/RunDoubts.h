#pragma once

#include "core/model/Layer.h"

namespace spanbench {

class Database;
class Progress;

/// The documents that a run has answered, judged without any gold. Failed replies come first, then partial ones. The
/// others go by their least confident span or, where the run's confidences do not differ, by dropped spans, repairs,
/// and strings that the run treats otherwise elsewhere.
std::vector<DocumentIndex> mostDoubtfulFirst(Database& db, const Layer& run, Progress& progress);

} // namespace spanbench
