#pragma once

#include "core/model/Layer.h"

namespace spanbench {

/// A document with one layer's annotation, on its way to a file.
struct OutgoingRecord {
    Document document;
    bool numericName = false;
    Annotation annotation;
    std::string extra; // JSON members
};

/// One line of unified JSONL, with its line end.
std::string unifiedLine(const OutgoingRecord& record, const Ontology& ontology);

} // namespace spanbench
