#pragma once

#include "app/Command.h"
#include "core/project/Project.h"

namespace spanbench::cli {

/// The options of a command that works on a project's dataset, or on one of its rounds.
struct ProjectOptions {
    std::string path;
    std::string dataset;
    std::string round;

    void declare(CLI::App& command);
    void declareWithRound(CLI::App& command);
    Project open() const { return Project::open(fromUtf8(path)); }
    Dataset datasetIn(const Project& project) const;
    Round roundIn(const Project& project) const;
    /// Throws if it is an annotator's packet, in which the window offers none of the judge's work either.
    Project openAsJudge() const;
};

void reportOntologyConflicts(const Project& project, const Console& console);

} // namespace spanbench::cli
