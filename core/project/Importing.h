#pragma once

#include "core/formats/ImportReport.h"
#include "core/formats/ImportRequest.h"
#include "core/project/Project.h"

namespace spanbench {

/// Streams a file into a layer, all or nothing, and makes spans of any recorded replies in it. The path may also name
/// another project's layer (LayerAddress), which then reads as its export would, and brings its ontology along.
/// Throws if the source cannot be read; bad records are in the report.
Written<ImportReport> importLayer(Project& project, ImportRequest request, Progress& progress);

/// Whether the layer that the request names has taken in a file from that path.
bool wasImported(const Project& project, const ImportRequest& request);

/// For running a model on a file: the layer that it was imported into before, else gold in a dataset named after it.
/// Another file may have that name. Then the request accepts only a file that adds no document, such as the same one
/// moved; if that is declined, ask again with `apart`.
ImportRequest requestForRun(const Project& project, const QString& path, bool apart = false);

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
