#pragma once

#include "core/analysis/SpanListing.h"
#include "core/text/Snippet.h"

#include <QAbstractTableModel>
#include <QCache>

namespace spanbench::ui {

class Session;

/// A SpanListing as lines: one for each string and, under a string that is unfolded, one for each of its rows.
/// It reads a document only when one of its lines is shown.
class SpanTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Tick, String, Passage, Labels, Remark, Title, ColumnCount };

    struct Line {
        int group = 0;
        /// The rows that it stands for.
        Range rows;
        bool isHead = true;
    };

    SpanTableModel(const Session& session, QObject* parent);

    /// Rows that were ticked and are still there stay ticked.
    void setListing(SpanListing listing);
    const SpanListing& listing() const { return m_listing; }
    const Line& line(int number) const { return m_lines.at(number); }
    const StringGroup& groupAt(int number) const { return m_listing.groups[line(number).group]; }
    /// The line `below` the head of the string, or the string's last; -1 if it is not listed.
    int findLine(const QString& text, bool overlapsSpans, int below = 0) const;
    int headOf(int number) const;
    Snippet snippetAt(int number) const;

    bool isUnfolded(const StringGroup& group) const;
    void setUnfolded(const StringGroup& group, bool unfolded);

    /// Ticks them all, unless all are ticked: then none.
    void toggleTicks(Range rows);
    void tickOnly(const std::function<bool(const StringGroup&, const ListedSpan&)>& isWanted);
    int tickCount(Range rows) const { return m_ticksBefore[rows.end] - m_ticksBefore[rows.start]; }
    Range allRows() const { return {0, int(m_listing.rows.size())}; }
    std::vector<ListedSpan> tickedRows() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_lines.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void ticksChanged();

private:
    void makeLines();
    void setTicks(const std::function<bool(int row)>& isTicked);
    void announceTicks();
    Document documentOf(const ListedSpan& row) const;
    QString textAt(int number, int column) const;
    QString describeLabels(const Line& shown) const;
    QColor colorAt(const Line& shown, int column) const;

    const Session& m_session;
    SpanListing m_listing;
    std::vector<Line> m_lines;
    /// For each row, and for the end. So a string of any frequency knows its ticks at once.
    std::vector<int> m_ticksBefore{0};
    /// What the user has folded or unfolded.
    QHash<QString, bool> m_unfolded;
    mutable QCache<DocumentIndex, Document> m_documents;
};

} // namespace spanbench::ui
