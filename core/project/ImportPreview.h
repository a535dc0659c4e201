#pragma once

#include "core/project/Opening.h"

namespace spanbench {

/// What importing a source would give, from its first records.
struct ImportPreview {
    struct Sample {
        Document document;
        SpanList spans;
    };

    ImportReport report;
    Ontology ontology;
    QList<Sample> samples; // of the main layer, those with spans first
    int annotators = 0;
};

ImportPreview previewImport(const OpenRequest& request, Progress& progress);

} // namespace spanbench
