#include "ui/workspaces/runs/ResultList.h"

#include "ui/foundation/Theme.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace spanbench::ui {

namespace {

/// The marks are the interval's ends and F1, as shares of the width.
enum ResultRole { LeadRole = Qt::UserRole, TextRole, F1Role, MarksRole };

class IntervalDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 9 / 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
            painter->setBrush(theme().selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect line(option.rect.left() + 8, option.rect.top() + 4, option.rect.width() - 16, metrics.height());
        const QString lead = metrics.elidedText(index.data(LeadRole).toString(), Qt::ElideLeft, line.width() / 2);
        const QRect words = line.adjusted(lead.isEmpty() ? 0 : metrics.horizontalAdvance(lead + u' '), 0,
                                          -metrics.horizontalAdvance(u" 100.0"_s), 0);
        painter->setPen(theme().muted);
        painter->drawText(line, Qt::TextSingleLine, lead);
        painter->setPen(theme().ink);
        painter->drawText(words, Qt::TextSingleLine,
                          metrics.elidedText(index.data(TextRole).toString(), Qt::ElideRight, words.width()));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->drawText(line, Qt::AlignRight, index.data(F1Role).toString());
        if (const QVariantList marks = index.data(MarksRole).toList(); !marks.isEmpty()) {
            const auto at = [&](int mark) {
                return QPointF(line.left() + line.width() * marks[mark].toDouble(),
                               (line.bottom() + option.rect.bottom()) / 2.0);
            };
            painter->setPen(QPen(withAlpha(theme().accent, 0.45), 2));
            painter->drawLine(at(0), at(1));
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().accent);
            painter->drawEllipse(at(2), 3.5, 3.5);
        }
        painter->restore();
    }
};

} // namespace

ResultList::ResultList(const char* name, const QString& title)
{
    named(this, name, title);
    setItemDelegate(new IntervalDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet(u"QListWidget { border: none; background: transparent; }"_s);
}

void ResultList::setRows(const QList<Row>& rows, int current, Interval scale)
{
    const QSignalBlocker blocker(this);
    const auto share = [&](double value) { return (value - scale.low) / std::max(1e-9, scale.high - scale.low); };
    while (count() > rows.size())
        delete item(count() - 1);
    for (int i = 0; i < rows.size(); ++i) {
        const auto& [lead, text, result] = rows[i];
        QListWidgetItem* entry = i < count() ? item(i) : new QListWidgetItem(this);
        const QString figure = result.f1 ? percent(result.f1) : result.layer != 0 ? u"…"_s : QString();
        entry->setText(QStringList{lead, text, result.f1 ? percentWithin(result.f1, result.interval) : figure}
                           .join(u' ')
                           .trimmed());
        entry->setToolTip(
            plainTip(entry->text() + (result.f1 ? u'\n' + countedDocuments(result.documents) : QString())));
        entry->setData(LeadRole, lead);
        entry->setData(TextRole, text);
        entry->setData(F1Role, figure);
        entry->setData(MarksRole,
                       result.f1 && result.interval
                           ? QVariantList{share(result.interval->low), share(result.interval->high), share(*result.f1)}
                           : QVariantList());
    }
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

} // namespace spanbench::ui
