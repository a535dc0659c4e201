#pragma once

#include "core/runs/PromptVersions.h"

namespace spanbench {

// A version of a prompt as a JSON file: "format", and the keys of a run's settings that make up the prompt.

/// A file that names no prompt gives it its own name.
PromptVersion readPromptFile(const QString& path);
void writePromptFile(const QString& path, const RunSettings& settings);

} // namespace spanbench
