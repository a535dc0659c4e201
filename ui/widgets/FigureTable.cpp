#include "ui/widgets/FigureTable.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Tables.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <Qt>

namespace spanbench::ui {
namespace {

class FigureDelegate : public QStyledItemDelegate {
public:
    explicit FigureDelegate(FigureTable* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const FigureTable::Row figure = m_table->rows().value(index.row());
        if (figure.chosen || (m_table->hasFocus() && m_table->currentRow() == index.row()))
            painter->fillRect(option.rect, figure.chosen ? theme().selection : theme().hover);
        const bool last = index.column() == m_table->columnCount() - 1;
        painter->setPen(index.column() == 0 || last ? theme().ink : theme().muted);
        QRect area = option.rect.adjusted(4, 0, -4, -4);
        if (index.column() > 0)
            return painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, index.data().toString());

        if (!figure.key.isEmpty())
            area.setLeft(area.left() + 6 + paintKeyCap(*painter, {area.left(), option.rect.center().y()}, figure.key));
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(figure.name, Qt::ElideMiddle, area.width()));
        QRectF bar(area.left(), option.rect.bottom() - 3, area.width(), 3);
        painter->fillRect(bar, withAlpha(figure.color, 0.13));
        bar.setWidth(bar.width() * figure.bar);
        painter->fillRect(bar, figure.color);
    }

private:
    const FigureTable* m_table;
};

} // namespace

FigureTable::FigureTable(const QStringList& figureTitles) : QTableWidget(0, int(figureTitles.size()) + 1)
{
    setUpTable(this);
    setItemDelegate(new FigureDelegate(this));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);

    const bool titled = !figureTitles.join(QString()).isEmpty();
    setHorizontalHeaderLabels(QStringList{QString()} + figureTitles);
    QHeaderView* header = horizontalHeader();
    header->setVisible(titled);
    header->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setMinimumSectionSize(10);
    for (int i = 1; i < columnCount(); ++i)
        header->resizeSection(i, std::max(fontMetrics().horizontalAdvance(titled ? u"100.0"_s : u"1,000,000"_s) + 8,
                                          fontMetrics().horizontalAdvance(figureTitles[i - 1]) + 16));
    on(this, &QTableWidget::cellClicked, this, &FigureTable::rowChosen);
}

void FigureTable::setRows(QList<Row> rows)
{
    m_rows = std::move(rows);
    setRowCount(int(m_rows.size()));
    for (int r = 0; r < rowCount(); ++r) {
        for (int c = 0; c < columnCount(); ++c) {
            if (!item(r, c))
                setItem(r, c, new QTableWidgetItem);
            item(r, c)->setText(c == 0 ? m_rows[r].name : m_rows[r].figures.value(c - 1));
            // A column only grows, so that figures do not jump about as they change.
            if (const int needed = fontMetrics().horizontalAdvance(item(r, c)->text()) + 8;
                c > 0 && needed > columnWidth(c))
                setColumnWidth(c, needed);
        }
    }
    const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    setFixedHeight(header + rowCount() * verticalHeader()->defaultSectionSize() + 2);
    viewport()->update();
}

bool FigureTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        if (QTableWidgetItem* cell = itemAt(static_cast<QHelpEvent*>(event)->pos())) {
            const Row& figure = m_rows[cell->row()];
            cell->setToolTip(plainTip(figure.lateTip ? figure.lateTip() : figure.tip));
        }
    }
    return QTableWidget::viewportEvent(event);
}

void FigureTable::keyPressEvent(QKeyEvent* event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentRow() >= 0)
        emit rowChosen(currentRow());
    else
        QTableWidget::keyPressEvent(event);
    viewport()->update();
}

} // namespace spanbench::ui
