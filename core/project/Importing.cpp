#include "core/project/Importing.h"

#include "core/project/Exporting.h"
#include "core/project/LayerAddress.h"
#include "core/project/StoreAccess.h"
#include "core/runs/inline/ReadReply.h"
#include "core/store/Catalog.h"
#include "core/store/Import.h"
#include "core/store/ImportedFiles.h"
#include "core/store/Runs.h"

#include <QFileInfo>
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
    request.author = userName();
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
        if (!report.differences.isEmpty())
            noteWholeDataset(db, report.dataset, changes);
        return report;
    });
}

bool wasImported(const Project& project, const ImportRequest& request)
{
    Database& db = databaseOf(project);
    const auto dataset = project.findDataset(request.datasetName);
    const QString path = QFileInfo(request.path).absoluteFilePath();
    return dataset && std::ranges::any_of(store::importedFiles(db, dataset->id), [&](const store::ImportedFile& file) {
               return file.path == path && project.layer(file.layer).name == request.layerName;
           });
}

ImportRequest requestForRun(const Project& project, const QString& path, bool apart)
{
    for (const Dataset& dataset : project.datasets()) {
        for (const Layer& layer : project.layers(dataset.id)) {
            if (layer.source == QFileInfo(path).absoluteFilePath())
                return {path, dataset.name, layer.name};
        }
    }
    ImportRequest request{path, nameOfFile(path), roleName(Role::Gold)};
    if (apart)
        request.datasetName = store::freeDatasetName(databaseOf(project), request.datasetName);
    else if (project.findDataset(request.datasetName) && !wasImported(project, request))
        request.accepts = [](const ImportReport& report) { return report.newDocuments == 0 && report.invalid == 0; };
    return request;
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
