#pragma once

#include "app/RunArguments.h"
#include "core/project/Running.h"

namespace spanbench::cli {

// What `run` and `improve` do before their first request.

struct RunScope {
    DatasetId dataset = 0;
    /// Those of the file, since its dataset may hold more. None stands for all.
    std::vector<Range> documents;
};

/// Throws if the options do not go together, or if the output would destroy an input or promises another format.
void checkRunArguments(const RunArguments& options, const QStringList& suffixes);

/// Imports the source, unless it is in the project.
RunScope scopeToRunOn(Project& project, const RunArguments& options, const Console& console);

/// With the layers and the pinned documents that the options name.
RunSettings settingsInProject(Project& project, const RunScope& scope, const RunArguments& options,
                              const Console& console);

/// With the options' templates and examples.
PlannedRun planInProject(Project& project, const RunScope& scope, const RunSettings& settings,
                         const RunArguments& options, const Console& console);

} // namespace spanbench::cli
