#include "core/analysis/Splits.h"

#include "core/base/Random.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"

#include <algorithm>
#include <numeric>

namespace spanbench {

namespace {

std::vector<std::vector<DocumentIndex>> clustersOf(Database& db, const SplitRequest& request, Progress& progress)
{
    const Dataset dataset = store::dataset(db, request.dataset);
    std::vector<DocumentIndex> parent(dataset.documentCount, -1);
    const auto rootOf = [&](DocumentIndex index) {
        while (parent[index] != index)
            index = parent[index] = parent[parent[index]];
        return index;
    };
    QHash<QString, DocumentIndex> firstWith;
    store::LayerCursor gold(db, store::goldLayer(db, dataset.id).value_or(Layer()).id);
    store::forEachDocument(db, dataset, progress, [&](const Document& document) {
        if (!request.from.isEmpty() && document.split != request.from)
            return;
        parent[document.index] = document.index;
        QStringList ties;
        if (request.together == SplitRequest::Groups && !document.group.isEmpty())
            ties << document.group;
        for (const Span& span : request.together == SplitRequest::SharedEntities
                                    ? gold.take(document.index).value_or(Annotation()).spans
                                    : SpanList())
            ties << document.text.slice(span.range());
        for (const QString& tie : std::as_const(ties)) {
            if (!firstWith.contains(tie))
                firstWith.insert(tie, document.index);
            parent[rootOf(document.index)] = rootOf(firstWith[tie]);
        }
    });
    std::vector<std::vector<DocumentIndex>> clusters(parent.size());
    for (DocumentIndex index = 0; index < dataset.documentCount; ++index) {
        if (parent[index] >= 0)
            clusters[rootOf(index)].push_back(index);
    }
    std::erase_if(clusters, [](const auto& cluster) { return cluster.empty(); });
    return clusters;
}

} // namespace

SplitPlan planSplits(Database& db, const SplitRequest& request, Progress& progress)
{
    if (std::accumulate(request.shares.begin(), request.shares.end(), 0) != 100)
        throw Error(Error::BadInput, tr("The three shares must add up to 100%."));
    auto clusters = clustersOf(db, request, progress);
    seededShuffle(clusters, request.seed);
    // The large ones first, so that the small ones can even the sizes out.
    std::ranges::stable_sort(clusters, std::greater(), &std::vector<DocumentIndex>::size);
    SplitPlan plan{{}, clusters.empty() ? 0 : std::ssize(clusters.front())};
    for (const auto& cluster : clusters) {
        const auto fullness = [&](int split) {
            return request.shares.at(split) == 0
                       ? 1e18
                       : double(plan.documents.at(split).size() + cluster.size()) / request.shares.at(split);
        };
        std::ranges::copy(cluster, std::back_inserter(plan.documents.at(std::ranges::min({0, 1, 2}, {}, fullness))));
    }
    for (auto& documents : plan.documents)
        std::ranges::sort(documents);
    return plan;
}

void applySplits(Database& db, DatasetId dataset, const SplitPlan& plan, Progress& progress)
{
    Transaction transaction(db);
    const std::array<std::string_view, 3> names{"train", "dev", "test"};
    for (size_t split = 0; split < names.size(); ++split) {
        for (const DocumentIndex index : plan.documents.at(split)) {
            progress.throwIfCancelled();
            db.run("UPDATE documents SET imported_split = coalesce(imported_split, split), split = ? WHERE key = ?",
                   names.at(split), store::rowKey(dataset, index));
        }
    }
    transaction.commit();
}

void restoreSplits(Database& db, DatasetId dataset)
{
    db.run("UPDATE documents SET split = imported_split, imported_split = NULL WHERE key >= ? AND key < ? AND "
           "imported_split NOT NULL",
           store::rowKey(dataset, 0), store::rowKey(dataset + 1, 0));
}

} // namespace spanbench
