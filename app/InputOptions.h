#pragma once

#include "app/Command.h"
#include "core/formats/ImportReport.h"
#include "core/formats/ImportRequest.h"
#include "core/project/LayerAddress.h"

namespace spanbench::cli {

/// The options of every command that reads a layer from a source: a file, a folder, an archive or PROJECT:LAYER.
struct InputOptions {
    std::string ontology;
    bool skipInvalid = false;
    std::string from;
    std::string encoding;
    std::string offsets;
    std::string ends;
    std::string tagNames;
    std::vector<std::string> fields;
    std::string labelMap;
    std::optional<std::string> part;
    std::string dataset;
    /// For the commands that keep a project: bring in all that a file has changed since it was imported.
    bool update = false;
    bool emptyUnannotated = false;
    std::string cut;

    void declare(CLI::App& command,
                 const char* datasetHelp = "For PROJECT:LAYER, where several datasets have that layer");
    void declareUpdate(CLI::App& command);
    void declareCut(CLI::App& command);
    ReadOptions readOptions() const;
    /// Imports, and prints nothing.
    ImportReport tryImport(Project& project, ImportRequest request) const;
    /// Imports, and prints the source's problems. Throws if they keep it out.
    ImportReport import(Project& project, ImportRequest request, const Console& console) const;
    /// The same for a file that the layer may have had before. Without `update`, it only adds to what the layer holds,
    /// and says what else has changed.
    ImportReport importOrUpdate(Project& project, const ImportRequest& request, const Console& console) const;
    /// What import() does with the report.
    ImportReport concludeImport(ImportReport report, const Console& console) const;
    /// One layer from each source, over the same documents: where they lie in their project, or in a temporary one.
    OpenLayers readLayers(const QStringList& sources, const Console& console) const;
};

/// Says how the file has changed, and that this was brought in or how it can be.
void reportDifferences(const ImportReport& report, const Console& console);

/// The source's main layer. Throws if it has several and none is the main one.
LayerId onlyLayer(const ImportReport& report, const Console& console);

} // namespace spanbench::cli
