#pragma once

#include "core/model/Position.h"
#include "core/review/Queue.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace spanbench::ui {

class LiveBoard;
class QueueModel;
class RowList;
class SearchBox;
class Session;

/// The judge's progress, the queue with its filters, and which item is current.
class QueuePanel : public QWidget {
    Q_OBJECT
public:
    QueuePanel(const Session& session, const LiveBoard& board);

    /// Its document is -1 while there is none.
    const ReviewItem& current() const { return m_current; }
    /// Also one that the filter hides.
    void setCurrent(const ReviewItem& item);
    /// These give false at the end.
    bool stepRow(int direction);
    bool stepItem(int direction);
    /// On from a ruling: to the next dispute that awaits one or, in other lists, the next item.
    bool advance();

    void setFilter(const QueueFilter& filter);
    const QueueFilter& filter() const;
    /// The listed disputes, in the order of documents.
    std::vector<DocumentRange> listedDisputes() const;
    void focusSearch();
    void chooseShown();
    void chooseOrder();

signals:
    void currentChanged();
    void left();

private:
    void listLabels();
    void readFilter();
    void relist(const QueueFilter& filter, bool keepCurrent);
    void showSums();
    void moveTo(int row, const ReviewItem& item);
    void enterRow(int row);

    const Session& m_session;
    const LiveBoard& m_board;
    ReviewItem m_current;
    int m_row = -1;
    int m_openCount = 0;
    QueueModel* m_model;
    QLabel* m_sums;
    QProgressBar* m_bar;
    QPushButton* m_attention;
    QLabel* m_audit;
    SearchBox* m_search;
    QComboBox* m_shown;
    QComboBox* m_order;
    QComboBox* m_kind;
    QComboBox* m_label;
    QPushButton* m_people;
    RowList* m_rows;
};

} // namespace spanbench::ui
