#pragma once

#include "core/model/Layer.h"
#include "core/report/ResultTable.h"
#include "core/scoring/Statistics.h"

namespace spanbench {

class Database;
class Progress;

struct AnalysisRequest {
    LayerId reference = 0;
    LayerId prediction = 0;
    /// The run that is set against `prediction`.
    LayerId second = 0;
    /// Another dataset's layer that holds the training data; 0 is the reference's own split "train".
    LayerId training = 0;
    /// Only its documents count; empty: all.
    QString split;
    /// Of two runs, the later one is set against the earlier, whichever is the second.
    bool earlierFirst = false;

    bool operator==(const AnalysisRequest&) const = default;
};

/// The runs with their intervals, errors by what they cost and by kind, cause and label, and the drift of edges.
AnalysisResult analyseErrors(Database& db, const AnalysisRequest& request, Progress& progress);
AnalysisResult analyseConfusions(Database& db, const AnalysisRequest& request, Progress& progress);
/// The strings most often missed, invented and confused.
AnalysisResult analyseStrings(Database& db, const AnalysisRequest& request, Progress& progress);
/// F1 by length, position, familiarity and confidence.
AnalysisResult analyseBreakdowns(Database& db, const AnalysisRequest& request, Progress& progress);
/// The second run against the first, on the documents that both attempted.
struct RunComparison {
    std::array<Score, 2> scores;
    std::optional<PairedTest> test;
    /// Spans that only the second found, and wrong ones that only the first gave.
    qint64 fixed = 0;
    qint64 broken = 0;
    AnalysisResult result;
};

RunComparison compareRuns(Database& db, const AnalysisRequest& request, Progress& progress);
AnalysisResult analyseTwoRuns(Database& db, const AnalysisRequest& request, Progress& progress);

/// All of the above as one HTML page.
void writeReport(Database& db, const AnalysisRequest& request, const QString& path, Progress& progress);

} // namespace spanbench
