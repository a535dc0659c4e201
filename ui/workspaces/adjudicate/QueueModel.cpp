#include "ui/workspaces/adjudicate/QueueModel.h"

#include "ui/foundation/Dispatch.h"
#include "ui/widgets/RowList.h"
#include "ui/workspaces/adjudicate/LiveBoard.h"

#include <algorithm>
#include <set>

namespace spanbench::ui {

namespace {

bool takesRuling(const ReviewItem& item)
{
    return item.type == ReviewItem::Dispute || item.type == ReviewItem::Value;
}

} // namespace

QueueModel::QueueModel(const LiveBoard& board, QObject* parent) : QAbstractListModel(parent), m_board(board)
{
    on(&board, &LiveBoard::refreshed, this, [this] {
        if (!m_rows.empty())
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

void QueueModel::list(const QueueFilter& filter)
{
    beginResetModel();
    m_filter = filter;
    m_rows = buildQueue(m_board.board(), filter, m_board.feed().suggestions());
    endResetModel();
}

void QueueModel::reorderAfter(int row)
{
    if (m_filter.show != QueueFilter::Open || m_filter.order != QueueFilter::Gain || row + 1 >= rowCount())
        return;
    sortByGain(std::span(m_rows).subspan(row + 1), m_board.feed().suggestions());
    emit dataChanged(index(row + 1), index(rowCount() - 1));
}

bool QueueModel::lacksAny() const
{
    std::set<Position> listed;
    for (const QueueRow& row : m_rows) {
        for (const ReviewItem& item : row)
            listed.insert({item.document, item.extent.start});
    }
    const auto isMissing = [&](const ReviewItem& item) { return !listed.contains({item.document, item.extent.start}); };
    return std::ranges::any_of(buildQueue(m_board.board(), m_filter),
                               [&](const QueueRow& row) { return std::ranges::any_of(row, isMissing); });
}

int QueueModel::rowOf(const ReviewItem& item) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const QueueRow& each) { return std::ranges::count(each, item) > 0; });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

bool QueueModel::awaitsRuling(const ReviewItem& item) const
{
    const ItemSummary* summary = takesRuling(item) ? m_board.board().find(item) : nullptr;
    return summary && (m_filter.show == QueueFilter::Audited ? summary->by == DecidedBy::Learner
                                                             : summary->standing != Standing::Ruled);
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    const ItemSummary* summary = index.isValid() ? m_board.board().find(at(index.row()).front()) : nullptr;
    if (!summary)
        return {};
    const bool dispute = takesRuling(summary->item);
    const bool withAlike = at(index.row()).size() > 1 ||
                           (m_filter.order == QueueFilter::Gain && summary->item.type == ReviewItem::Dispute &&
                            summary->standing == Standing::Open);
    const int open =
        withAlike ? m_board.board().openAlike(summary->likeness) : int(summary->standing != Standing::Ruled);
    const bool flagged = summary->standing == Standing::Flagged;
    switch (role) {
    case Qt::DisplayRole:
        return summary->item.type == ReviewItem::Document && !flagged
                   ? excerpt(m_board.board().documents().at(summary->item.document).title)
                   : summary->caption();
    case SnippetRole:
        return excerpt(summary->text, 120);
    case StatusRole:
        return flagged && dispute                                                    ? tr("changed")
               : summary->item.type == ReviewItem::Document && summary->finders != 0 ? summary->caption()
               : summary->discussion == Discussion::Asked                            ? tr("asked")
               : summary->discussion == Discussion::Discussed                        ? tr("discussed")
                                                                                     : QString();
    case FigureRole:
        return open > 1                        ? tr("%1 alike").arg(grouped(open))
               : open == 1 || flagged          ? QString()
               : summary->isSettledByLearner() ? tr("settled")
               : dispute                       ? u"✓"_s
                                               : tr("struck");
    case AlarmRole:
        return flagged || summary->discussion == Discussion::Asked;
    case DimmedRole:
        return open == 0 && !flagged && !summary->isSettledByLearner();
    case Qt::AccessibleDescriptionRole:
        return describeRow(index);
    default:
        return {};
    }
}

} // namespace spanbench::ui
