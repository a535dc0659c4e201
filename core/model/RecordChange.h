#pragma once

#include "core/model/Dataset.h"
#include "core/model/Span.h"

#include <string>
#include <vector>

namespace spanbench {

/// A value other than spans and labels that an edit has changed, such as by bringing in a changed file.
struct RecordChange {
    /// The numbers are stored in project files. `owner` is what the comment names.
    enum Kind {
        Presence = 0,     // dataset: the documents' Absence
        InRound = 1,      // round: likewise
        Details = 2,      // dataset: the document's split and group
        AsImported = 3,   // layer: the state and the spans before any edit
        Remarks = 4,      // layer: the record's remarks and unknown keys
        File = 5,         // layer: what is known of its file
        OntologyFile = 6, // dataset
        Name = 7,         // dataset
    };

    Kind kind = Presence;
    int owner = 0;
    Range documents;
    /// JSON
    std::string before;
    std::string after;

    static RecordChange ofAbsence(DatasetId dataset, Range documents, Absence before, Absence after)
    {
        return {Presence, dataset, documents, std::to_string(int(before)), std::to_string(int(after))};
    }
};

struct RecordChanges {
    DatasetId dataset = 0;
    std::vector<RecordChange> all;
};

} // namespace spanbench
