#include "core/analysis/Measuring.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

Measures measureLayers(Database& db, const Scoreboard& board, Progress& progress,
                       const std::vector<DocumentIndex>* among)
{
    const Transaction snapshot(db, Transaction::Read);
    const Layer& prediction = board.prediction();
    const Dataset dataset = store::dataset(db, prediction.dataset);
    store::LayerCursor references(db, board.layers().first());
    store::LayerCursor predictions(db, prediction.id);
    MeasureCounter counter;
    for (DocumentIndex index = 0; index < dataset.documentCount; ++index) {
        progress.report(index, dataset.documentCount);
        const DocumentScore score = board.document(index);
        if (!isScored(score.scope) || (among && !std::ranges::binary_search(*among, index)))
            continue;
        if (score.isBlank())
            counter.add(score, {}, {}, {});
        else
            counter.add(score, store::document(db, dataset.id, index).text,
                        references.take(index).value_or(Annotation()).spans,
                        predictedSpans(predictions.take(index).value_or(Annotation()), prediction));
    }
    return counter.measures();
}

} // namespace spanbench
