#pragma once

#include "core/runs/method/Run.h"
#include "core/scoring/Statistics.h"

namespace spanbench {

class Database;
class Progress;

/// How far one of the five agents has come, and what its spans score.
struct StageReport {
    QString title;
    LayerId layer = 0; // 0 for the chunker, which has no spans
    qint64 items = 0;  // chunks, or spans
    qint64 calls = 0;
    qint64 tokens = 0;
    std::optional<double> f1;
    std::optional<Interval> interval;
};

std::vector<StageReport> reportStages(Database& db, const Run& run, Progress& progress);

} // namespace spanbench
