#pragma once

#include "core/experiments/Improvement.h"
#include "core/runs/method/RunMethod.h"

namespace spanbench {

/// What improving a prompt needs of its caller.
struct ImproverHost {
    std::function<RunPlan(const RunSettings&)> plan;
    QString key;
    QString teacherKey;
    /// What goes on. Called on any thread, one call at a time.
    std::function<void(const QString&)> say;
    /// After each step that was saved.
    std::function<void(const Improvement&)> stepped;
};

/// Starts or resumes it, and blocks until it ends. The run's documents are halved: the teacher reads the errors of one
/// half, and its rules are kept only if they raise exact F1 on the other. No test document takes part.
RunOutcome improvePrompt(Database& db, DatasetId dataset, Improvement& improvement, const ImproverHost& host,
                         Progress& progress);

} // namespace spanbench
