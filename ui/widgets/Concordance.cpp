#include "ui/widgets/Concordance.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Passage.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QObject>
#include <QPainter>
#include <QStyledItemDelegate>
#include <Qt>

namespace spanbench::ui {

class ConcordanceModel : public QAbstractTableModel {
public:
    enum Column { Title, Passage, Note, ColumnCount };

    ConcordanceModel(bool ticks, QObject* parent) : QAbstractTableModel(parent), withTicks(ticks) {}

    void reset(std::vector<ConcordanceLine> fresh)
    {
        beginResetModel();
        lines = std::move(fresh);
        ticks.clear();
        for (const ConcordanceLine& line : lines)
            ticks.push_back(line.doubt.isEmpty());
        endResetModel();
    }

    void tick(int first, int last, bool on)
    {
        if (!withTicks || first < 0 || last < first)
            return;
        for (int line = first; line <= last; ++line)
            ticks[line] = on;
        emit dataChanged(index(first, Title), index(last, Note));
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(lines.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const ConcordanceLine& line = lines[index.row()];
        const int place = index.column();
        if (role == Qt::CheckStateRole && withTicks && place == Title)
            return ticks[index.row()] ? Qt::Checked : Qt::Unchecked;
        if (role == Qt::ForegroundRole)
            return place == Note && !line.doubt.isEmpty() ? theme().warning : theme().muted;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = place == Title ? excerpt(line.title)
                             : place == Passage
                                 ? u"%1[%2]%3"_s.arg(line.snippet.before, line.snippet.match, line.snippet.after)
                             : line.doubt.isEmpty() || line.note.isEmpty() ? line.doubt + line.note
                                                                           : line.doubt + u" · "_s + line.note;
        return role == Qt::DisplayRole ? text : plainTip(text);
    }

    bool withTicks;
    std::vector<ConcordanceLine> lines;
    std::vector<bool> ticks;
};

namespace {

class PassageDelegate : public QStyledItemDelegate {
public:
    explicit PassageDelegate(ConcordanceModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintPassage(*painter, option, m_model->lines[index.row()].snippet, theme().accent,
                     !m_model->withTicks || m_model->ticks[index.row()] ? theme().ink : theme().faint);
    }

private:
    const ConcordanceModel* m_model;
};

} // namespace

Concordance::Concordance(bool withTicks) : m_model(new ConcordanceModel(withTicks, this))
{
    named(this, "concordance", tr("Passages"));
    setModel(m_model);
    setUpTable(this);
    setItemDelegateForColumn(ConcordanceModel::Passage, new PassageDelegate(m_model));
    // Documents of one file differ only at the end of their names.
    setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(ConcordanceModel::Passage, QHeaderView::Stretch);
    setColumnWidth(ConcordanceModel::Title, fontMetrics().height() * 7);
    setColumnWidth(ConcordanceModel::Note, fontMetrics().height() * 13);
    on(m_model, &ConcordanceModel::dataChanged, this, &Concordance::ticksChanged);
    on(this, &QTableView::clicked, this,
       [this](const QModelIndex& index) { m_model->tick(index.row(), index.row(), !isTicked(index.row())); });
}

void Concordance::setLines(std::vector<ConcordanceLine> lines)
{
    m_model->reset(std::move(lines));
    setCurrentIndex(m_model->index(0, 0));
    emit ticksChanged();
}

void Concordance::tickAll(bool on)
{
    m_model->tick(0, int(m_model->lines.size()) - 1, on);
}

int Concordance::tickCount() const
{
    return int(std::count(m_model->ticks.begin(), m_model->ticks.end(), true));
}

bool Concordance::isTicked(int line) const
{
    return m_model->ticks[line];
}

void Concordance::keyPressEvent(QKeyEvent* event)
{
    const int line = currentIndex().row();
    if (event->key() == Qt::Key_Space && line >= 0)
        m_model->tick(line, line, !isTicked(line));
    else
        QTableView::keyPressEvent(event);
}

} // namespace spanbench::ui
