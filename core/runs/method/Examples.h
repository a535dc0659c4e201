#pragma once

#include "core/runs/method/RunPlan.h"

namespace spanbench {

class Database;
class Progress;

struct Example {
    Document document;
    SpanList spans; // with the labels of `ontology`
};

struct Examples {
    std::vector<Example> list;
    Ontology ontology;
};

/// The prompt's pinned examples that share no text with a test document. `ontology` gains any label that it lacks.
std::vector<Example> pinnedExamples(Database& db, RunPlan& plan, Ontology& ontology, Progress& progress);

/// Up to `count` documents of `source` (by default the dataset's gold), picked as the plan's settings say, those of its
/// training split first. For the most similar ones, it gives all that may be chosen from. None is a test document or
/// shares a text with a document of the plan; with `mayHoldOut`, some are taken out of the plan for that.
Examples chooseExamples(Database& db, RunPlan& plan, LayerId source, int count, bool mayHoldOut, Progress& progress);

/// Throws if there are none and none is pinned, and warns in the plan if there are too few.
Examples requireExamples(Database& db, RunPlan& plan, LayerId source, Progress& progress);

/// Takes the documents that have an example's text out of the plan, with a warning. False, and nothing is changed, if
/// none would be left.
bool holdOutExamples(Database& db, RunPlan& plan, const std::vector<Example>& examples, Progress& progress);

} // namespace spanbench
