#pragma once

#include "core/model/Ontology.h"

namespace spanbench {

using DatasetId = int;
/// A document's place in its dataset, from 0. Documents are only ever appended.
using DocumentIndex = int;

struct Dataset {
    DatasetId id = 0;
    QString name;
    Ontology ontology;
    int documentCount = 0;
};

struct Document {
    DocumentIndex index = 0;
    QString name; // the file's doc_id, if it had one
    Text text;
    QString split;
    QString group;

    QString title() const { return name.isEmpty() ? u"#%1"_s.arg(index + 1) : name; }
};

} // namespace spanbench
