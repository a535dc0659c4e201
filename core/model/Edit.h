#pragma once

#include "core/model/Change.h"
#include "core/model/RecordChange.h"
#include "core/model/Round.h"
#include "core/model/SplitChange.h"

namespace spanbench {

/// The judge's decisions on one document, in their stored form; empty where there are none.
struct DecisionChange {
    RoundId round = 0;
    DocumentIndex document = 0;
    std::string before;
    std::string after;
};

struct OntologyChange {
    DatasetId dataset = 0;
    Ontology before;
    Ontology after;
};

/// One gesture: one transaction, and one step of undo.
struct Edit {
    QString title;
    std::vector<Change> changes;
    std::vector<DecisionChange> decisions;
    std::optional<OntologyChange> ontology;
    std::optional<SplitChange> splits;
    std::optional<RecordChanges> records;

    bool isEmpty() const { return changes.empty() && decisions.empty() && !ontology && !splits && !records; }
};

} // namespace spanbench
