#include "core/analysis/Analysis.h"
#include "core/analysis/HtmlReport.h"
#include "core/store/Catalog.h"

namespace spanbench {

void writeReport(Database& db, const AnalysisRequest& request, const QString& path, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Layer prediction = store::layer(db, request.prediction);
    HtmlReport report(db, tr("“%1” against “%2” on %3")
                              .arg(prediction.name, store::layer(db, request.reference).name,
                                   store::dataset(db, prediction.dataset).name));
    const AnalysisResult errors = analyseErrors(db, request, progress);
    report.addResult(tr("Errors"), errors);
    const auto add = [&](const QString& title, AnalysisResult result) {
        result.summary.clear();
        report.addResult(title, result);
    };
    add(tr("Confusions"), analyseConfusions(db, request, progress));
    add(tr("Strings"), analyseStrings(db, request, progress));
    add(tr("Breakdown"), analyseBreakdowns(db, request, progress));
    if (request.second != 0)
        report.addResult(tr("Two runs"), analyseTwoRuns(db, request, progress));
    report.addExamples(errors, request.reference, request.prediction);
    report.addSettings(request.prediction);
    if (request.second != 0)
        report.addSettings(request.second);
    report.save(path);
}

} // namespace spanbench
