#include "core/review/Queue.h"

#include <algorithm>

namespace spanbench {
namespace {

bool isShown(const ItemSummary& summary, const QueueFilter& filter)
{
    const bool dispute = summary.item.type == ReviewItem::Dispute;
    const bool value = summary.item.type == ReviewItem::Value;
    switch (filter.show) {
    case QueueFilter::Open:
        return (dispute || value) && summary.standing != Standing::Ruled;
    case QueueFilter::Discussion:
        return summary.discussion != Discussion::None;
    case QueueFilter::Flagged:
        return dispute && summary.standing == Standing::Flagged;
    case QueueFilter::Ruled:
        return dispute ? summary.standing != Standing::Open && summary.by != DecidedBy::Learner
                       : summary.overruled != 0;
    case QueueFilter::Settled:
    case QueueFilter::Audited:
        return summary.by == DecidedBy::Learner;
    case QueueFilter::Disputes:
        return dispute;
    case QueueFilter::Unanimous:
        return summary.item.type == ReviewItem::Unanimous;
    case QueueFilter::Documents:
        return summary.item.type == ReviewItem::Document;
    case QueueFilter::Values:
        return value;
    case QueueFilter::Overlaps:
        return summary.item.type == ReviewItem::Document && summary.standing == Standing::Flagged;
    }
    return false;
}

bool passes(const ItemSummary& summary, const QString& title, const QueueFilter& filter)
{
    const auto holdsOneOfPair = [&](MemberSet camp) { return std::popcount(camp & filter.pair) == 1; };
    return isShown(summary, filter) &&
           (!filter.kind || (summary.item.type == ReviewItem::Dispute && summary.kind == filter.kind)) &&
           (filter.label == noLabel || summary.labels.contains(filter.label)) &&
           (filter.pair == 0 || std::ranges::count_if(summary.camps, holdsOneOfPair) == 2) &&
           (summary.overruled & filter.overruled) == filter.overruled &&
           (filter.text.isEmpty() || summary.text.contains(filter.text, Qt::CaseInsensitive) ||
            title.contains(filter.text, Qt::CaseInsensitive));
}

} // namespace

void sortByGain(std::span<QueueRow> rows, const RulingSuggestions& suggestions)
{
    // There is a place for each rank, so this takes no comparisons.
    std::vector<QueueRow> sorted(suggestions.queue().size());
    for (QueueRow& row : rows) {
        const ReviewItem& item = row.front();
        const size_t rank = item.type == ReviewItem::Dispute ? suggestions.rankOf({item.document, item.extent})
                                                             : suggestions.queue().size();
        if (rank < suggestions.queue().size() && sorted[rank].empty())
            sorted[rank] = std::move(row);
        else
            sorted.push_back(std::move(row));
    }
    std::erase_if(sorted, [](const QueueRow& row) { return row.empty(); });
    std::ranges::move(sorted, rows.begin());
}

std::vector<QueueRow> buildQueue(const ReviewBoard& board, const QueueFilter& filter,
                                 const RulingSuggestions& suggestions)
{
    if (filter.show == QueueFilter::Audited) {
        std::vector<QueueRow> drawn;
        for (const auto& [document, extent] : board.audit().sample())
            drawn.push_back({{document, ReviewItem::Dispute, extent}});
        return drawn;
    }
    std::vector<const ItemSummary*> found;
    for (const auto& [document, overview] : board.documents()) {
        for (const ItemSummary& summary : overview.items) {
            if (passes(summary, overview.title, filter))
                found.push_back(&summary);
        }
    }
    if (filter.order == QueueFilter::Kind)
        std::ranges::stable_sort(found, {}, &ItemSummary::kind);
    if (filter.order == QueueFilter::Label)
        std::ranges::stable_sort(found, {}, [](const ItemSummary* each) { return each->labels.value(0); });

    // Last, since ruling on the disputes makes some of them needless.
    std::ranges::stable_partition(found, [](const ItemSummary* each) { return each->item.type != ReviewItem::Value; });
    std::vector<QueueRow> rows;
    QHash<quint64, size_t> rowOfLikeness;
    for (const ItemSummary* summary : found) {
        const bool groups = filter.order == QueueFilter::Repeats && summary->item.type == ReviewItem::Dispute;
        const size_t row = groups ? rowOfLikeness.value(summary->likeness, rows.size()) : rows.size();
        if (row == rows.size()) {
            rows.emplace_back();
            if (groups)
                rowOfLikeness.insert(summary->likeness, row);
        }
        rows[row].push_back(summary->item);
    }
    std::ranges::stable_sort(rows, std::greater(), &QueueRow::size);
    if (filter.order == QueueFilter::Gain)
        sortByGain(rows, suggestions);
    if (filter.show == QueueFilter::Open)
        return rows;
    // Elsewhere each needs a row, since nothing would lead on from one to the next.
    std::vector<QueueRow> single;
    for (const QueueRow& row : rows) {
        for (const ReviewItem& item : row)
            single.push_back({item});
    }
    return single;
}

} // namespace spanbench
