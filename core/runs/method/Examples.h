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

/// Up to `count` seeded documents of `source` (by default the dataset's gold), those of its training split first.
/// None shares a text with a document of the plan; with `mayHoldOut`, some are taken out of the plan for that.
Examples chooseExamples(Database& db, RunPlan& plan, LayerId source, int count, bool mayHoldOut, Progress& progress);
/// Throws if there are none, and warns in the plan if there are too few.
Examples requireExamples(Database& db, RunPlan& plan, LayerId source, Progress& progress);

} // namespace spanbench
