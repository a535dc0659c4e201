#pragma once

#include "core/base/Progress.h"
#include "core/model/Change.h"
#include "core/model/Round.h"
#include "core/text/Snippet.h"

namespace spanbench {

class Database;

/// A place where a text stands in an annotator's documents.
struct Occurrence {
    DocumentIndex document = 0;
    Span span;
    QString title;
    Snippet snippet;
    /// Why it is not simply to be labelled.
    QString doubt;
    bool possible = true;
};

/// Those not labelled so yet: whole words, in any case.
std::vector<Occurrence> findOccurrences(Database& db, RoundId round, LayerId layer, const QString& text, LabelId label,
                                        Progress& progress);

/// Where the very same stretch has another label, this one replaces it. `chosen` is in the order of documents.
std::vector<Change> planLabelling(Database& db, LayerId layer, const std::vector<Occurrence>& chosen);

} // namespace spanbench
