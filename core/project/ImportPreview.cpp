#include "core/project/ImportPreview.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/Runs.h"

#include <algorithm>

namespace spanbench {

ImportPreview previewImport(const OpenRequest& request, Progress& progress)
{
    constexpr int mostSamples = 40;
    const auto db = store::temporaryProject();
    ImportRequest sample{.path = request.file,
                         .datasetName = u"preview"_s,
                         .layerName = roleName(Role::Gold),
                         .ontology = request.ontology,
                         .skipInvalid = true,
                         .readReply = request.readReply,
                         .read = request.read};
    sample.read.mostRecords = 20'000;
    ImportPreview preview{store::importFile(*db, sample, progress)};
    if (!preview.report.imported)
        return preview;
    preview.ontology = store::dataset(*db, preview.report.dataset).ontology;
    preview.annotators =
        int(std::ranges::count(store::layers(*db, preview.report.dataset), Role::Annotator, &Layer::role));
    for (const DocumentIndex index : store::listedDocuments(*db, preview.report.layer)) {
        if (preview.samples.size() < mostSamples)
            preview.samples.append({store::document(*db, preview.report.dataset, index),
                                    store::annotation(*db, preview.report.layer, index).spans});
    }
    std::stable_partition(preview.samples.begin(), preview.samples.end(),
                          [](const ImportPreview::Sample& each) { return !each.spans.empty(); });
    return preview;
}

} // namespace spanbench
