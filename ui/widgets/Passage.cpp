#include "ui/widgets/Passage.h"

#include "ui/foundation/Theme.h"

#include <QPainter>
#include <QStyleOptionViewItem>

namespace spanbench::ui {

void paintPassage(QPainter& painter, const QStyleOptionViewItem& cell, const Snippet& snippet, const QColor& mark,
                  const QColor& ink)
{
    if (cell.state & QStyle::State_Selected)
        painter.fillRect(cell.rect, theme().selection);
    if (snippet.match.isEmpty() && snippet.before.isEmpty() && snippet.after.isEmpty())
        return;
    const QFontMetrics& metrics = cell.fontMetrics;
    QRect before = cell.rect.adjusted(4, 2, -4, -2);
    QRect rest = before;
    before.setWidth(before.width() * 3 / 8);
    rest.setLeft(before.right() + 1);
    const QString match = metrics.elidedText(snippet.match, Qt::ElideMiddle, rest.width() * 4 / 5);
    const QRect box(rest.topLeft(), QSize(metrics.horizontalAdvance(match) + 4, rest.height()));
    rest.setLeft(box.right() + 1);
    const bool mirrored = snippet.match.isRightToLeft();
    const auto draw = [&](QRect area, const QString& text, Qt::Alignment side, bool cutStart) {
        const QString shown = metrics.elidedText(text, cutStart ? Qt::ElideLeft : Qt::ElideRight, area.width());
        painter.drawText(
            area, int(side | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextSingleLine | Qt::TextIncludeTrailingSpaces,
            shown);
    };
    painter.fillRect(box, withAlpha(mark, 0.18));
    painter.setPen(ink);
    draw(before, mirrored ? snippet.after : snippet.before, Qt::AlignRight, !mirrored);
    draw(box, match, Qt::AlignHCenter, false);
    draw(rest, mirrored ? snippet.before : snippet.after, Qt::AlignLeft, mirrored);
}

} // namespace spanbench::ui
