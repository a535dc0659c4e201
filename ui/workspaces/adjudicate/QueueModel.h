#pragma once

#include "core/review/Queue.h"

#include <QAbstractListModel>

class QObject;

namespace spanbench::ui {

class LiveBoard;

/// The judge's queue. A row that is ruled on stays where it is until the queue is listed again.
class QueueModel : public QAbstractListModel {
    Q_OBJECT
public:
    QueueModel(const LiveBoard& board, QObject* parent);

    void list(const QueueFilter& filter);
    /// In the order of gain, brings the rows after that one in line with the latest suggestions.
    void reorderAfter(int row);
    const QueueFilter& filter() const { return m_filter; }
    const QueueRow& at(int row) const { return m_rows[row]; }
    /// Whether listing it again would bring a dispute that it does not have.
    bool lacksAny() const;
    /// -1 if it is not listed.
    int rowOf(const ReviewItem& item) const;
    /// A dispute that is open or flagged or, in the audit, not checked yet.
    bool awaitsRuling(const ReviewItem& item) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const LiveBoard& m_board;
    QueueFilter m_filter;
    std::vector<QueueRow> m_rows;
};

} // namespace spanbench::ui
