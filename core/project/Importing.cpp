#include "core/project/Importing.h"

#include "core/project/Exporting.h"
#include "core/project/LayerAddress.h"
#include "core/project/StoreAccess.h"
#include "core/runs/inline/ReadReply.h"
#include "core/store/Catalog.h"
#include "core/store/Import.h"
#include "core/store/Runs.h"

#include <QTemporaryDir>

namespace spanbench {

namespace {

/// Makes the request read the layer from a file in `folder`, and gives the layer.
Layer redirectToExport(ImportRequest& request, const LayerAddress& address, const Project& into,
                       const QTemporaryDir& folder, Progress& progress)
{
    const Project source = Project::open(address.project);
    // With one dataset there is nothing to choose, and the name may be meant for another project in the same call.
    Layer layer = layerNamed(source, source.datasets().size() > 1 ? request.sourceDataset : QString(), address.layer);
    request.exportedCopy = folder.filePath(u"layer.jsonl"_s);
    request.read.format = u"unified"_s;
    request.read.encoding = u"UTF-8"_s;
    exportLayer(source,
                {.layer = layer.id,
                 .path = request.exportedCopy,
                 .version = request.keepsSettings ? LayerVersion::Stored : LayerVersion::Current,
                 .withUnnamedDocuments = request.pairsWithOthers},
                progress);

    if (!request.ontology && request.read.labels.isEmpty() && !into.findDataset(request.datasetName)) {
        request.ontology = Ontology().replacedBy(source.dataset(layer.dataset).ontology);
        // Open, so that a prediction may use labels that this layer's project has never met.
        request.ontology->closed = false;
    }
    return layer;
}

} // namespace

Written<ImportReport> importLayer(Project& project, ImportRequest request, Progress& progress)
{
    request.readReply = readRecordedReply;
    std::optional<QTemporaryDir> folder;
    std::optional<Layer> source;
    if (const auto address = LayerAddress::parse(request.path)) {
        if (!folder.emplace().isValid())
            throw Error(Error::Storage, tr("Cannot make a temporary file: %1.").arg(folder->errorString()));
        source = redirectToExport(request, *address, project, *folder, progress);
    }
    return write(project, "import", [&](Database& db, Changes& changes) {
        ImportReport report = store::importFile(db, request, progress);
        if (!report.imported)
            return report;
        if (source && request.keepsSettings) {
            Layer copy = project.layer(report.layer);
            copy.mergeGap = source->mergeGap;
            copy.minConfidence = source->minConfidence;
            store::updateLayer(db, copy);
        }
        changes.datasets << report.dataset;
        changes.ontologies << report.dataset;
        changes.layers = changes.rewrittenLayers = {report.layers.begin(), report.layers.end()};
        return report;
    });
}

ImportPreview previewImport(const QString& path, const std::optional<Ontology>& ontology, ReadOptions options,
                            Progress& progress)
{
    constexpr int mostSamples = 40;
    options.mostRecords = 20'000;
    Project scratch = Project::temporary();
    const ImportRequest request{.path = path,
                                .datasetName = u"preview"_s,
                                .layerName = roleName(Role::Gold),
                                .ontology = ontology,
                                .skipInvalid = true,
                                .read = std::move(options)};
    ImportPreview preview{importLayer(scratch, request, progress).value};
    const ImportReport& report = preview.report;
    if (!report.imported)
        return preview;
    preview.ontology = scratch.dataset(report.dataset).ontology;
    preview.annotators = int(std::ranges::count(scratch.layers(report.dataset), Role::Annotator, &Layer::role));
    for (const DocumentIndex index : store::listedDocuments(databaseOf(scratch), report.layer)) {
        if (preview.samples.size() < mostSamples)
            preview.samples.append(
                {scratch.document(report.dataset, index), scratch.annotation(report.layer, index).spans});
    }
    std::stable_partition(preview.samples.begin(), preview.samples.end(),
                          [](const ImportPreview::Sample& each) { return !each.spans.empty(); });
    return preview;
}

} // namespace spanbench
