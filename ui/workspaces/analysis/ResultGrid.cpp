#include "ui/workspaces/analysis/ResultGrid.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Tables.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QWidget>
#include <Qt>

namespace spanbench::ui {

class ResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const ResultTable& fresh)
    {
        beginResetModel();
        table = fresh;
        endResetModel();
    }

    /// A matrix keeps its names in the headers, which stay in sight as it scrolls.
    bool isMatrix() const { return qstrcmp(table.id, "matrix") == 0; }
    /// Then the names of its columns stand on end.
    bool isWide() const { return isMatrix() && table.rows.size() > 10; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(table.rows.size()); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(table.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const bool across = orientation == Qt::Horizontal;
        const QString name = across ? table.columns.value(section) : table.rows.value(section).value(0).text;
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter | (!across || section < table.nameColumns ? Qt::AlignLeft
                                           : isMatrix()                           ? Qt::AlignHCenter
                                                                                  : Qt::AlignRight));
        if (role == Qt::ToolTipRole)
            return plainTip(name);
        return role == Qt::DisplayRole ? excerpt(name, 40) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Cell& cell = table.rows[index.row()][index.column()];
        const QString place =
            table.rows[index.row()][0].text + (isMatrix() ? u" → "_s : u", "_s) + table.columns[index.column()];
        if (role == Qt::DisplayRole)
            return (cell.emphasis == Cell::NearBest ? u"† "_s : QString()) + cell.textWithDeviation();
        if (role == Qt::ToolTipRole)
            return plainTip(index.column() < table.nameColumns ? cell.text : place);
        return role == Qt::AccessibleDescriptionRole ? place + u' ' + cell.interval : QVariant();
    }

    ResultTable table;
};

namespace {

class ResultHeader : public QHeaderView {
public:
    explicit ResultHeader(const ResultModel* model) : QHeaderView(Qt::Horizontal), m_model(model) {}

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        const QSize lying = QHeaderView::sectionSizeFromContents(section);
        return m_model->isWide() ? QSize(fontMetrics().height(), std::min(lying.width(), fontMetrics().height() * 9))
                                 : lying;
    }

    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        if (!m_model->isWide())
            return QHeaderView::paintSection(painter, area, section);
        painter->save();
        painter->translate(area.left(), area.bottom() - 4);
        painter->rotate(-90);
        painter->setPen(theme().muted);
        painter->drawText(
            QRect(0, 0, area.height() - 6, area.width()), Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(m_model->table.columns.value(section), Qt::ElideMiddle, area.height() - 6));
        painter->restore();
    }

private:
    const ResultModel* m_model;
};

class ResultDelegate : public QStyledItemDelegate {
public:
    ResultDelegate(ResultModel* model, const QTableView* view)
        : QStyledItemDelegate(model), m_model(model), m_view(view)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ResultTable& table = m_model->table;
        const Cell& cell = table.rows[index.row()][index.column()];
        const bool name = index.column() < table.nameColumns;
        const bool link = cell.isLink();
        const QModelIndex current = m_view->currentIndex();
        painter->save();
        if (m_view->hasFocus() &&
            (current.row() == index.row() || (m_model->isMatrix() && current.column() == index.column())))
            painter->fillRect(option.rect, theme().hover);
        if (cell.heat)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), withAlpha(theme().bad, 0.06 + 0.44 * *cell.heat));
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme().line);
        if ((option.state & QStyle::State_HasFocus) || (link && (option.state & QStyle::State_MouseOver))) {
            painter->setPen(theme().accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect area = option.rect.adjusted(6, 0, -6, 0);
        if (!cell.interval.isEmpty() || !table.rows[0][index.column()].interval.isEmpty()) {
            painter->setPen(theme().muted);
            painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, cell.interval);
            area.setRight(area.right() - option.fontMetrics.horizontalAdvance(u" 00.0–100.0"_s));
        }
        QFont font = option.font;
        font.setBold(cell.emphasis == Cell::Best);
        painter->setFont(font);
        painter->setPen(name || link || !cell.interval.isEmpty() ? theme().ink : theme().faint);
        const bool repeated = index.column() == 0 && table.nameColumns > 1 && cell.places.isEmpty() &&
                              index.row() > 0 && table.rows[index.row() - 1][0].text == cell.text;
        const QString text = repeated ? QString() : index.data().toString();
        painter->drawText(area,
                          int(Qt::AlignVCenter | (name                  ? Qt::AlignLeft
                                                  : m_model->isMatrix() ? Qt::AlignHCenter
                                                                        : Qt::AlignRight)) |
                              Qt::TextSingleLine | Qt::TextDontClip,
                          name ? option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()) : text);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Cell& cell = m_model->table.rows[index.row()][index.column()];
        return {option.fontMetrics.horizontalAdvance(
                    excerpt(cell.textWithDeviation(), m_model->table.nameColumns == 1 ? 70 : 32) +
                    (cell.interval.isEmpty() ? QString() : u"† 00.0–100.0"_s)) +
                    16,
                0};
    }

private:
    const ResultModel* m_model;
    const QTableView* m_view;
};

} // namespace

ResultGrid::ResultGrid() : m_model(new ResultModel(this))
{
    setHorizontalHeader(new ResultHeader(m_model));
    setModel(m_model);
    setUpTable(this);
    setSelectionMode(NoSelection);
    setItemDelegate(new ResultDelegate(m_model, this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setMouseTracking(true);
    setCornerButtonEnabled(false);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 2);
    horizontalHeader()->setResizeContentsPrecision(50);
    on(this, &QTableView::clicked, this,
       [this](const QModelIndex& index) { emit cellChosen(index.row(), index.column()); });
    on(selectionModel(), &QItemSelectionModel::currentChanged, viewport(), qOverload<>(&QWidget::update));
}

void ResultGrid::setTable(const ResultTable& table)
{
    const std::pair current(currentIndex().row(), currentIndex().column());
    m_model->show(table);
    setCurrentIndex(m_model->index(current.first, current.second));
    verticalHeader()->setVisible(m_model->isMatrix());
    setColumnHidden(0, m_model->isMatrix());
    const int shown =
        std::min(int(table.rows.size()), m_model->isMatrix()                                                 ? 14
                                         : table.columns.size() > 4 || table.chart || table.rows.size() < 20 ? 20
                                                                                                             : 10);
    setFixedHeight(horizontalHeader()->sizeHint().height() + shown * verticalHeader()->defaultSectionSize() +
                   horizontalScrollBar()->sizeHint().height() + 2);
    fitColumns();
}

void ResultGrid::fitColumns()
{
    resizeColumnsToContents();
    const int spare = viewport()->width() - horizontalHeader()->length();
    const int count = m_model->columnCount({});
    // Names give way before figures do.
    for (int place = 0; place < count && !m_model->isMatrix(); ++place) {
        if (spare >= 0)
            setColumnWidth(place, columnWidth(place) + std::min(spare / count, fontMetrics().height() * 6));
        else if (place < m_model->table.nameColumns)
            setColumnWidth(
                place, std::max(fontMetrics().height() * 4,
                                columnWidth(place) +
                                    spare * columnWidth(place) /
                                        std::max(1, horizontalHeader()->sectionPosition(m_model->table.nameColumns)) -
                                    3));
    }
}

void ResultGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ResultGrid::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit cellChosen(currentIndex().row(), currentIndex().column());
    else
        QTableView::keyPressEvent(event);
}

} // namespace spanbench::ui
