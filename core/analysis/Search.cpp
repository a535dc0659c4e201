#include "core/analysis/Search.h"

#include "core/base/Parallel.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/TextCursor.h"

#include <numeric>

namespace spanbench {
namespace {

bool hasFlag(const Scoreboard& board, DocumentIndex index, const DocumentScore& score, DocumentFilter::Flag flag)
{
    switch (flag) {
    case DocumentFilter::Flag::Scored:
        return isScored(score.scope);
    case DocumentFilter::Flag::Failed:
        return score.scope == Scope::Failed;
    case DocumentFilter::Flag::Partial:
        return score.scope == Scope::Partial;
    case DocumentFilter::Flag::Dropped:
        return score.dropped > 0;
    case DocumentFilter::Flag::LeftOut:
        return !isScored(score.scope) && score.scope != Scope::Absent;
    case DocumentFilter::Flag::Edited:
        break;
    }
    return board.isEdited(index);
}

/// Lower comes first. Documents with nothing to score follow the others, and those left out come last.
double rank(const DocumentScore& score, DocumentOrder order)
{
    if (!isScored(score.scope))
        return 3;
    const auto f1 = score.total().exact().f1();
    if (!f1)
        return 2;
    if (order == DocumentOrder::MostDifferences)
        return -score.differenceCount();
    constexpr double tieBreak = 1e-12;
    return order == DocumentOrder::WorstFirst ? *f1 - tieBreak * score.differenceCount() : -*f1;
}

/// The texts and spans of documents that are asked for in rising order.
class SearchCursor {
public:
    SearchCursor(Database& db, DatasetId dataset, const QList<LayerId>& layers, DocumentIndex first)
        : m_texts(db, dataset)
    {
        for (const LayerId id : layers) {
            if (id != 0)
                m_layers.emplace_back(store::layer(db, id), store::LayerCursor(db, id, LayerVersion::Current, first));
        }
    }

    Text text(DocumentIndex document) { return m_texts.take(document); }

    /// One layer's after another's.
    SpanList spans(DocumentIndex document)
    {
        SpanList all;
        for (auto& [layer, cursor] : m_layers)
            std::ranges::move(searchedSpans(cursor.take(document).value_or(Annotation()), layer),
                              std::back_inserter(all));
        return all;
    }

private:
    store::TextCursor m_texts;
    std::vector<std::pair<Layer, store::LayerCursor>> m_layers;
};

/// A number for each of `documents`, which are in order. A long list is read on two threads.
std::vector<int> measureDocuments(Database& db, DatasetId dataset, const QList<LayerId>& layers,
                                  const std::vector<DocumentIndex>& documents, const Progress& progress,
                                  const std::function<int(SearchCursor&, DocumentIndex)>& measure)
{
    constexpr size_t worthTwoThreads = 16'384;
    // A second connection sees neither a temporary file nor an open transaction's view of this one.
    const bool inHalves = documents.size() >= worthTwoThreads && !db.path().isEmpty() && !db.inTransaction() &&
                          db.fileState() == FileState::InUse;
    const std::unique_ptr<Database> second = inHalves ? store::openProject(db.path()) : nullptr;
    const size_t parts = inHalves ? 2 : 1;
    std::vector<int> measures(documents.size());
    ThreadBudget(1).forEach(documents.empty() ? 0 : int(parts), [&](int part) {
        const size_t first = documents.size() * part / parts;
        SearchCursor cursor(part == 0 ? db : *second, dataset, layers, documents[first]);
        for (size_t i = first; i < documents.size() * (part + 1) / parts; ++i) {
            progress.throwIfCancelled();
            measures[i] = measure(cursor, documents[i]);
        }
    });
    return measures;
}

} // namespace

SpanList searchedSpans(Annotation annotation, const Layer& layer)
{
    return layer.role == Role::Model ? predictedSpans(std::move(annotation), layer) : std::move(annotation.spans);
}

std::vector<DocumentIndex> searchDocuments(Database& db, const Dataset& dataset, const QList<LayerId>& layers,
                                           const DocumentFilter& filter, Progress& progress,
                                           store::WithExcluded excluded)
{
    std::vector<DocumentIndex> found =
        store::findDocuments(db, dataset, filter.words, filter.split, progress, excluded);
    if (filter.patterns.empty() && !filter.asksOfSpans())
        return found;
    const auto passes = [&](SearchCursor& cursor, DocumentIndex document) {
        if (!filter.passes(cursor.spans(document)))
            return false;
        const Text text = filter.patterns.empty() ? Text() : cursor.text(document);
        return std::ranges::all_of(filter.patterns,
                                   [&](const Pattern& pattern) { return !pattern.matchesIn(text, 1).empty(); });
    };
    const std::vector<int> passed =
        measureDocuments(db, dataset.id, filter.asksOfSpans() ? layers : QList<LayerId>(), found, progress, passes);
    std::vector<DocumentIndex> kept;
    for (size_t i = 0; i < found.size(); ++i) {
        if (passed[i] != 0)
            kept.push_back(found[i]);
    }
    return kept;
}

qint64 countHits(Database& db, DatasetId dataset, const QList<LayerId>& layers, const DocumentFilter& filter,
                 std::vector<DocumentIndex> documents, Progress& progress)
{
    if (!filter.hasHits())
        return 0;
    std::ranges::sort(documents);
    const auto count = [&](SearchCursor& cursor, DocumentIndex document) {
        return int(
            filter.findHits(filter.asksOfText() ? cursor.text(document) : Text(), cursor.spans(document)).size());
    };
    const std::vector<int> counts =
        measureDocuments(db, dataset, filter.asksOfSpans() ? layers : QList<LayerId>(), documents, progress, count);
    return std::accumulate(counts.begin(), counts.end(), qint64(0));
}

std::vector<DocumentIndex> listDocuments(Database& db, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress)
{
    // The board knows each document's labels, which spares reading the layers.
    DocumentFilter toRead = filter;
    if (filter.noteWords.isEmpty() && filter.attributes.empty())
        toRead.labels.clear();
    std::vector<DocumentIndex> indexes =
        searchDocuments(db, dataset, board.layers(), toRead, progress, store::WithExcluded::Yes);
    std::vector<std::pair<double, DocumentIndex>> ranked;
    ranked.reserve(indexes.size());
    for (const DocumentIndex index : indexes) {
        const DocumentScore score = board.document(index);
        if (std::ranges::all_of(filter.labels, [&](LabelId label) { return score.hasLabel(label); }) &&
            std::ranges::all_of(filter.errors, [&](ErrorKind kind) { return score.errors[size_t(kind)] > 0; }) &&
            std::ranges::all_of(filter.flags,
                                [&](DocumentFilter::Flag flag) { return hasFlag(board, index, score, flag); }))
            ranked.emplace_back(order == DocumentOrder::AsInFile ? 0 : rank(score, order), index);
    }
    progress.throwIfCancelled();
    std::ranges::stable_sort(ranked, {}, &std::pair<double, DocumentIndex>::first);
    indexes.resize(ranked.size());
    std::ranges::transform(ranked, indexes.begin(), &std::pair<double, DocumentIndex>::second);
    return indexes;
}

} // namespace spanbench
