#include "ui/shared/spantable/SpanTableView.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/shared/spantable/SpanTableModel.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Passage.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace spanbench::ui {
namespace {

class SpanPassageDelegate : public QStyledItemDelegate {
public:
    SpanPassageDelegate(const SpanTableModel& lines, QObject* parent) : QStyledItemDelegate(parent), m_lines(lines) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto color = index.siblingAtColumn(SpanTableModel::Labels).data(Qt::ForegroundRole).value<QColor>();
        paintPassage(*painter, option, m_lines.snippetAt(index.row()), color, theme().ink);
    }

private:
    const SpanTableModel& m_lines;
};

} // namespace

SpanTableView::SpanTableView(SpanTableModel& lines, Actions& actions) : m_lines(lines)
{
    using enum SpanTableModel::Column;
    named(this, "spanTable", tr("Spans"));
    setModel(&lines);
    setUpTable(this);
    // In a text, Shift+Down moves an edge. Who presses it in a table means to move, not to edit.
    keepKeys(this, {Qt::Key_Up, Qt::Key_Down});
    // Documents of one file differ only at the end of their names.
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(Passage, new SpanPassageDelegate(lines, this));
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setMinimumSectionSize(20);
    horizontalHeader()->setSectionResizeMode(Passage, QHeaderView::Stretch);
    setColumnWidth(Tick, 26);
    for (const auto& [place, width] : {std::pair(String, 11), {Labels, 14}, {Remark, 12}, {Title, 7}})
        setColumnWidth(place, fontMetrics().height() * width);
    actions.handleAll(this, this,
                      {{"spans.tick", [this] { tickAndStep(); }},
                       {"spans.tickAll", [this] { m_lines.toggleTicks(m_lines.allRows()); }},
                       {"spans.unfold", [this] { setUnfolded(true); }},
                       {"spans.fold", [this] { setUnfolded(false); }},
                       {"spans.open", [this] { openCurrent(); }},
                       {"go.nextDocument", [this] { step(1); }},
                       {"go.previousDocument", [this] { step(-1); }}});
    on(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == Tick)
            m_lines.toggleTicks(m_lines.line(index.row()).rows);
        else if (index.column() == String && m_lines.line(index.row()).isHead)
            setUnfolded(!m_lines.isUnfolded(m_lines.groupAt(index.row())));
    });
    on(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() > String || (index.column() == String && m_lines.line(index.row()).rows.length() == 1))
            openCurrent();
    });
}

void SpanTableView::showListing(SpanListing listing, bool keepPlace)
{
    // The context gets the room of a column that is empty.
    setColumnHidden(SpanTableModel::Remark,
                    listing.remarks.size() <= 1 && std::ranges::none_of(listing.groups, &StringGroup::overlapsSpans));
    if (!keepPlace || current() < 0) {
        m_lines.setListing(std::move(listing));
        return moveTo(0, 0);
    }
    const int head = m_lines.headOf(current());
    const int below = current() - head;
    const int scrolled = verticalScrollBar()->value();
    const StringGroup group = m_lines.groupAt(head);
    m_lines.setListing(std::move(listing));
    const int found = m_lines.findLine(group.text, group.overlapsSpans, below);
    moveTo(found >= 0 ? found : head, scrolled);
}

void SpanTableView::moveTo(int line, int scrolled)
{
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentIndex(m_lines.index(std::min(std::max(line, 0), m_lines.rowCount() - 1), SpanTableModel::String));
}

void SpanTableView::step(int direction)
{
    moveTo(current() + direction, verticalScrollBar()->value());
}

void SpanTableView::setUnfolded(bool unfolded)
{
    if (current() < 0 || m_lines.groupAt(current()).rows.length() == 1 ||
        m_lines.isUnfolded(m_lines.groupAt(current())) == unfolded)
        return;
    const int head = m_lines.headOf(current());
    const int scrolled = verticalScrollBar()->value();
    m_lines.setUnfolded(m_lines.groupAt(head), unfolded);
    moveTo(head, scrolled);
}

void SpanTableView::tickAndStep()
{
    if (current() < 0)
        return;
    m_lines.toggleTicks(m_lines.line(current()).rows);
    step(1);
}

void SpanTableView::openCurrent()
{
    if (current() >= 0)
        emit opened(ListedSpan(m_lines.listing().rows[m_lines.line(current()).rows.start]));
}

std::vector<ListedSpan> SpanTableView::chosenRows() const
{
    if (m_lines.tickCount(m_lines.allRows()) > 0 || current() < 0)
        return m_lines.tickedRows();
    const Range rows = m_lines.line(current()).rows;
    return {m_lines.listing().rows.begin() + rows.start, m_lines.listing().rows.begin() + rows.end};
}

} // namespace spanbench::ui
