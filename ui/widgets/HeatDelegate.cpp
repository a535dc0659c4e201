#include "ui/widgets/HeatDelegate.h"

#include "ui/foundation/Theme.h"

#include <QPainter>
#include <QStyle>

namespace spanbench::ui {

void HeatDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect cell = option.rect.adjusted(1, 1, -1, -1);
    const QVariant heat = index.data(HeatRole);
    painter->fillRect(cell, heat.isValid()
                                ? withAlpha(theme().accent, 0.05 + 0.45 * std::clamp(heat.toDouble(), 0.0, 1.0))
                                : theme().panel);
    painter->setPen(theme().ink);
    painter->drawText(cell, Qt::AlignCenter, index.data().toString());
    if (option.state & QStyle::State_HasFocus) {
        painter->setPen(theme().accent);
        painter->drawRect(cell.adjusted(0, 0, -1, -1));
    }
}

} // namespace spanbench::ui
