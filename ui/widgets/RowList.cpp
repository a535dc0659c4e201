#include "ui/widgets/RowList.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Tables.h"

#include <QAbstractItemModel>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyledItemDelegate>

namespace spanbench::ui {

namespace {

class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_Selected ? theme().selection : theme().hover);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -1.5, -1.5), 6, 6);
    }
    QRect line = option.rect.adjusted(8, 5, -8, -5);
    line.setHeight(line.height() / 2);
    const auto draw = [&](const QString& text, const QColor& color, int mostWidth, Qt::Alignment side) {
        const QString shown = painter->fontMetrics().elidedText(text, Qt::ElideRight, mostWidth);
        painter->setPen(color);
        painter->drawText(line, int(side | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextSingleLine, shown);
        return painter->fontMetrics().horizontalAdvance(shown);
    };
    line.translate(0, line.height());
    draw(index.data(SnippetRole).toString(), index.data(DimmedRole).toBool() ? theme().muted : theme().ink,
         line.width(), Qt::AlignLeft);
    line.translate(0, -line.height());

    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.92);
    painter->setFont(small);
    QString status = index.data(StatusRole).toString();
    status = status.isEmpty() ? status : u" · "_s + status;
    line.adjust(0, 0, -6 - draw(index.data(FigureRole).toString(), theme().muted, 99, Qt::AlignRight), 0);
    const int forTitle = std::max(48, line.width() - painter->fontMetrics().horizontalAdvance(status) - 1);
    line.adjust(draw(index.data().toString(), theme().muted, forTitle, Qt::AlignLeft), 0, 0, 0);
    draw(status, index.data(AlarmRole).toBool() ? theme().bad : theme().muted, line.width(), Qt::AlignLeft);
    painter->restore();
}

} // namespace

RowList::RowList(QAbstractItemModel* rows)
{
    setModel(rows);
    setUpTable(this);
    setItemDelegate(new RowDelegate(this));
    setFocusPolicy(Qt::TabFocus);
    setAutoScroll(false);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 12);
    on(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && !m_selecting)
            emit rowChosen(index.row());
    });
    on(this, &QTableView::clicked, this, &RowList::left);
    on(this, &QTableView::activated, this, &RowList::left);
}

void RowList::showCurrent(int row, bool scroll)
{
    const QScopedValueRollback selecting(m_selecting, true);
    const QModelIndex index = model()->index(row, 0);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    if (!scroll)
        return;
    // A list is followed row by row, while a jump from afar shows what lies on both sides.
    const int reach = 2 * visualRect(index).height();
    const bool isNear = viewport()->rect().adjusted(0, -reach, 0, reach).intersects(visualRect(index));
    scrollTo(index, isNear ? EnsureVisible : PositionAtCenter);
}

QString describeRow(const QModelIndex& index)
{
    return QStringList{index.data(StatusRole).toString(), index.data(FigureRole).toString(),
                       index.data(SnippetRole).toString()}
        .join(u", "_s);
}

} // namespace spanbench::ui
