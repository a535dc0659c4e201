#pragma once

#include "app/InputOptions.h"

namespace spanbench::cli {

/// The options of a command that reads several annotators' work.
struct AnnotatorOptions : InputOptions {
    std::vector<std::string> sources;

    void declareSources(CLI::App& command);
    /// Imports them into an empty project, as the annotators of a round.
    Round importAsRound(Project& project, const Console& console) const;
};

} // namespace spanbench::cli
