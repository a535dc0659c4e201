#pragma once

#include "core/model/Round.h"
#include "core/project/Changes.h"
#include "core/review/RulingSuggestions.h"

namespace spanbench {

class Progress;
class Project;

// A judge's work as JSONL, for one who rules outside the window.

/// A line for each open dispute, the most useful first.
void writeQueue(const Project& project, const Round& round, const RulingSuggestions& suggestions, const QString& path);

/// Takes a file of answers to that queue as the judge's rulings. All or nothing; throws with the first bad line.
Changes importRulings(Project& project, const Round& round, const QString& path, Progress& progress);

} // namespace spanbench
