#pragma once

#include "core/model/Layer.h"
#include "core/report/ResultTable.h"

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

    bool operator==(const AnalysisRequest&) const = default;
};

/// Errors by kind, cause and label, and the drift of edges.
AnalysisResult analyseErrors(Database& db, const AnalysisRequest& request, Progress& progress);
AnalysisResult analyseConfusions(Database& db, const AnalysisRequest& request, Progress& progress);
/// The strings most often missed, invented and confused.
AnalysisResult analyseStrings(Database& db, const AnalysisRequest& request, Progress& progress);
/// F1 by length, position, familiarity and confidence.
AnalysisResult analyseBreakdowns(Database& db, const AnalysisRequest& request, Progress& progress);
/// On the documents that both runs attempted.
AnalysisResult analyseTwoRuns(Database& db, const AnalysisRequest& request, Progress& progress);

/// All of the above as one HTML page.
void writeReport(Database& db, const AnalysisRequest& request, const QString& path, Progress& progress);

} // namespace spanbench
