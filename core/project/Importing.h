#pragma once

#include "core/formats/ImportReport.h"
#include "core/formats/ImportRequest.h"
#include "core/project/Project.h"

namespace spanbench {

/// Streams a file into a layer, all or nothing, and makes spans of any recorded replies in it. The path may also name
/// another project's layer (LayerAddress), which then reads as its export would, and brings its ontology along.
/// Throws if the source cannot be read; bad records are in the report.
Written<ImportReport> importLayer(Project& project, ImportRequest request, Progress& progress);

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

ImportPreview previewImport(const QString& path, const std::optional<Ontology>& ontology, ReadOptions options,
                            Progress& progress);

} // namespace spanbench
