#include "core/analysis/DatasetStatistics.h"

#include "core/scoring/Score.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

#include <map>

namespace spanbench {

namespace {

Chart histogramOf(const std::map<int, qint64>& counts, const QString& title)
{
    const Bins bins = Bins::upTo(counts.empty() ? 1 : counts.rbegin()->first);
    std::vector<std::optional<double>> values(bins.firsts.size(), 0);
    for (const auto& [length, count] : counts)
        *values[bins.of(length)] += double(count);
    return {title, Chart::Bars, tr("characters"), bins.titles(), {{{}, values}}};
}

} // namespace

QStringList statisticsColumns()
{
    return {tr("Subset"), tr("Documents"),          tr("Annotated"),       tr("Mean length"),
            tr("Spans"),  tr("Spans per document"), tr("Unique entities"), tr("Seen in training")};
}

QStringList DatasetStatistics::Split::cells() const
{
    const auto mean = [](qint64 sum, qint64 count, int decimals) {
        return count == 0 ? u"–"_s : QString::number(double(sum) / double(count), 'f', decimals);
    };
    return {name,
            grouped(documents),
            grouped(annotated),
            mean(characters, documents, 0),
            grouped(spans),
            mean(spans, annotated, 1),
            grouped(unique),
            seenInTraining ? percent(seenInTraining) + u'%' : u"–"_s};
}

DatasetStatistics describeDataset(Database& db, LayerId layer, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Dataset dataset = store::dataset(db, store::layer(db, layer).dataset);
    DatasetStatistics found;
    std::map<QString, std::pair<DatasetStatistics::Split, QSet<size_t>>> splits;
    QSet<size_t> everywhere;
    std::map<int, qint64> documentLengths;
    std::map<int, qint64> spanLengths;
    store::LayerCursor cursor(db, layer);
    store::forEachDocument(db, dataset, progress, [&](const Document& document) {
        auto& [split, entities] = splits[document.split];
        const Annotation annotation = cursor.take(document.index).value_or(Annotation());
        ++split.documents;
        split.annotated += annotation.state != State::Untouched;
        split.characters += document.text.length();
        split.spans += std::ssize(annotation.spans);
        ++documentLengths[document.text.length()];
        for (const Span& span : annotation.spans) {
            const size_t key = entityKey(document.text, span);
            ++spanLengths[span.range().length()];
            ++found.spansByLabel[span.label];
            found.uniqueByLabel[span.label] += !everywhere.contains(key);
            everywhere << key;
            entities << key;
        }
    });
    DatasetStatistics::Split all{.name = tr("all"), .unique = everywhere.size()};
    const auto training = splits.find(u"train"_s);
    for (auto& entry : splits) {
        auto& [split, entities] = entry.second;
        split.name = entry.first.isEmpty() ? tr("no split") : entry.first;
        split.unique = entities.size();
        if (training != splits.end() && entry.first != training->first && !entities.isEmpty())
            split.seenInTraining = double((entities & training->second.second).size()) / double(entities.size());
        found.splits.insert(entry.first == u"train" ? 0 : found.splits.size(), split);
        for (const auto part : {&DatasetStatistics::Split::documents, &DatasetStatistics::Split::annotated,
                                &DatasetStatistics::Split::characters, &DatasetStatistics::Split::spans})
            all.*part += split.*part;
    }
    if (splits.size() == 1 && splits.begin()->first.isEmpty())
        found.splits.clear();
    if (found.splits.size() != 1)
        found.splits << all;
    found.documentLengths = histogramOf(documentLengths, tr("Documents by length"));
    found.spanLengths = histogramOf(spanLengths, tr("Spans by length"));
    return found;
}

} // namespace spanbench
