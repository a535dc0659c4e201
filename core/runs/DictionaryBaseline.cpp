#include "core/runs/DictionaryBaseline.h"

#include "core/runs/matching/Dictionary.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

LayerId runDictionaryBaseline(Database& db, DatasetId dataset, Progress& progress)
{
    Transaction transaction(db);
    const Dataset source = store::dataset(db, dataset);
    const auto gold = store::goldLayer(db, dataset);
    const auto training = store::findDocuments(db, source, {}, u"train"_s, progress);
    if (!gold || training.empty() || std::ssize(training) == source.size())
        throw Error(Error::BadInput,
                    tr("The dictionary baseline needs gold documents whose split is “train”, and others to tag."));

    Dictionary dictionary;
    for (const DocumentIndex index : training) {
        progress.report(index, 2LL * source.documentCount);
        if (const Annotation annotation = store::annotation(db, gold->id, index);
            !annotation.spans.empty() && annotation.state != State::Unreviewed)
            dictionary.learn(store::document(db, dataset, index).text, annotation.spans);
    }
    const LayerId layer = store::createLayer(
        db, {.dataset = dataset, .name = store::freeLayerName(db, dataset, u"dictionary"_s), .role = Role::Model});
    for (DocumentIndex index = 0; index < source.documentCount; ++index) {
        progress.report(source.documentCount + index, 2LL * source.documentCount);
        if (!std::ranges::binary_search(training, index))
            store::putAnnotation(db, layer, index,
                                 {State::Finished, dictionary.tag(store::document(db, dataset, index).text)});
    }
    transaction.commit();
    return layer;
}

} // namespace spanbench
