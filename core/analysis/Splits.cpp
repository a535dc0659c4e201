#include "core/analysis/Splits.h"

#include "core/base/Random.h"
#include "core/formats/ImportRequest.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ImportedFiles.h"
#include "core/store/SplitEdits.h"

#include <algorithm>
#include <numeric>

#include <QFileInfo>
#include <QSet>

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

/// The files that gave the dataset some of its documents, and not all.
QList<store::ImportedFile> partialFiles(Database& db, const Dataset& dataset)
{
    QList<store::ImportedFile> files = store::importedFiles(db, dataset.id);
    files.removeIf([&](const store::ImportedFile& file) {
        return !file.documents || file.documents->empty() ||
               file.documents->front().length() == dataset.documentCount ||
               store::layer(db, file.layer).role == Role::Model;
    });
    return files;
}

/// A name means a group or a document. Failing that, it means a file.
std::vector<bool> pinnedDocuments(Database& db, const SplitRequest& request, Progress& progress)
{
    const Dataset dataset = store::dataset(db, request.dataset);
    std::vector<bool> pinned(dataset.documentCount);
    if (request.pinned.isEmpty())
        return pinned;
    // Text files and subtitles name their documents and groups after themselves.
    const auto spellings = [](const QString& name) {
        const qsizetype suffix = QFileInfo(name).suffix().size();
        return QStringList{name, name.chopped(suffix == 0 ? 0 : suffix + 1), nameOfFile(name)};
    };
    QHash<QString, std::vector<DocumentIndex>> byName;
    for (const QString& name : request.pinned) {
        for (const QString& spelling : spellings(name))
            byName[spelling];
    }
    const QList<store::ImportedFile> files = partialFiles(db, dataset);
    store::forEachDocument(db, dataset, progress, [&](const Document& document) {
        if (!request.from.isEmpty() && document.split != request.from)
            return;
        QStringList names{document.group, document.name};
        for (const store::ImportedFile& file : files) {
            if (covers(*file.documents, document.index))
                names << nameOfFile(file.path);
        }
        for (const QString& name : std::as_const(names)) {
            if (!name.isEmpty() && byName.contains(name))
                byName[name].push_back(document.index);
        }
    });
    for (const QString& name : request.pinned) {
        const QStringList tried = spellings(name);
        const auto found = std::ranges::find_if(tried, [&](const QString& each) { return !byName[each].empty(); });
        if (found == tried.end())
            throw Error(Error::BadInput,
                        tr("None of the documents to divide is of a file or group called “%1”.").arg(excerpt(name)));
        for (const DocumentIndex index : byName[*found])
            pinned[index] = true;
    }
    return pinned;
}

/// Gives documents the split that `replacement` makes of their present one.
void replaceSplits(SplitChange& change, const std::vector<DocumentIndex>& documents,
                   const std::function<DocumentSplit(const DocumentSplit&)>& replacement)
{
    QHash<int, int> replaced;
    for (const DocumentIndex index : documents) {
        const int before = change.before.at(index);
        if (!replaced.contains(before)) {
            const DocumentSplit next = replacement(change.values.at(before));
            const bool same = next == change.values.at(before);
            replaced.insert(before, same ? before : int(change.values.size()));
            if (!same)
                change.values << next;
        }
        change.after[index] = replaced.value(before);
    }
}

Edit splitEdit(const QString& title, const SplitChange& change)
{
    return {.title = title, .splits = change.before == change.after ? std::nullopt : std::optional(change)};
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
    const std::vector<bool> pinned = pinnedDocuments(db, request, progress);
    const auto loose = std::ranges::stable_partition(clusters, [&](const auto& cluster) {
        return std::ranges::any_of(cluster, [&](DocumentIndex index) { return bool(pinned[index]); });
    });
    for (auto cluster = clusters.begin(); cluster != loose.begin(); ++cluster)
        std::ranges::copy(*cluster, std::back_inserter(plan.documents.back()));
    plan.pinned = std::ssize(plan.documents.back());
    for (const auto& cluster : loose) {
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

SplitPlan planDevSplit(Database& db, DatasetId dataset, Progress& progress)
{
    constexpr int enough = 200;
    const QMap<QString, int> sizes = store::splitSizes(db, dataset);
    const bool unsplit = sizes.keys().join(QString()).isEmpty();
    const QString from = sizes.contains(u"train"_s) ? u"train"_s : QString();
    const int share = std::clamp(100 * enough / std::max(1, sizes.value(from)), 1, 25);
    const std::array shares = unsplit ? std::array{75 - share, share, 25} : std::array{100 - share, share, 0};
    // One long text may be a single group, and then it has to be cut.
    for (const SplitRequest::Keep together : {SplitRequest::Groups, SplitRequest::Nothing}) {
        SplitPlan plan = planSplits(db, {dataset, from, together, shares}, progress);
        for (auto& documents : plan.documents) {
            if (from.isEmpty() && !unsplit)
                std::erase_if(documents, [&](DocumentIndex index) {
                    return !store::documentHead(db, dataset, index).split.isEmpty();
                });
        }
        if (!plan.documents[0].empty() && !plan.documents[1].empty())
            return plan;
    }
    throw Error(Error::Refused, tr("Too few documents are outside the test split to make a dev split of. Divide the "
                                   "dataset anew, in Dataset."));
}

QStringList pinnableNames(Database& db, DatasetId dataset, int most, Progress& progress)
{
    const Dataset whole = store::dataset(db, dataset);
    QStringList names;
    QSet<QString> met;
    const auto add = [&](const QString& name) {
        if (name.isEmpty() || names.size() == most || met.contains(name))
            return;
        met << name;
        names << name;
    };
    for (const store::ImportedFile& file : partialFiles(db, whole))
        add(nameOfFile(file.path));
    store::forEachDocument(db, whole, progress, [&](const Document& document) {
        add(document.group.isEmpty() ? document.name : document.group);
    });
    return names;
}

Edit planSplitEdit(Database& db, DatasetId dataset, const SplitPlan& plan)
{
    SplitChange change = store::currentSplits(db, dataset);
    constexpr std::array names{"train", "dev", "test"};
    for (size_t split = 0; split < names.size(); ++split)
        replaceSplits(change, plan.documents.at(split), [&](const DocumentSplit& present) {
            return DocumentSplit{names.at(split), present.imported.value_or(present.name)};
        });
    return splitEdit(tr("split the dataset"), change);
}

Edit planSplitRestore(Database& db, DatasetId dataset)
{
    SplitChange change = store::currentSplits(db, dataset);
    std::vector<DocumentIndex> all(change.before.size());
    std::iota(all.begin(), all.end(), 0);
    replaceSplits(change, all,
                  [](const DocumentSplit& present) { return DocumentSplit{present.imported.value_or(present.name)}; });
    return splitEdit(tr("restore the imported splits"), change);
}

} // namespace spanbench
