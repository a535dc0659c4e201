#include "core/runs/taggers/TrainingSet.h"

#include "core/base/Progress.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include <QSet>

namespace spanbench {

TrainingSet trainingSetFor(Database& db, DatasetId dataset, const std::vector<DocumentIndex>& tagged,
                           Progress& progress)
{
    const auto textOf = [&](const Document& document) { return qHash(document.text.string().simplified()); };
    QSet<size_t> excluded;
    for (const DocumentIndex index : tagged)
        excluded << textOf(store::document(db, dataset, index));
    const bool hasSplit = store::splitSizes(db, dataset).contains(u"train"_s);
    TrainingSet set{store::goldLayer(db, dataset).value_or(Layer()).id};
    for (const DocumentIndex index : store::documentsInState(db, set.gold, State::Finished)) {
        progress.throwIfCancelled();
        const Document document = store::document(db, dataset, index);
        if (excluded.contains(textOf(document)))
            continue;
        if (document.split == u"dev" || document.split.startsWith(u"val"))
            set.validation.push_back(index);
        else if (document.split == u"train" || (!hasSplit && document.split != u"test"))
            set.training.push_back(index);
    }
    if (set.training.empty())
        throw Error(
            Error::BadInput,
            tr("Training needs gold documents that are not part of the run. Run on a sample, or on the test split."));
    return set;
}

} // namespace spanbench
