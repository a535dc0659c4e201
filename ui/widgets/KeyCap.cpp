#include "ui/widgets/KeyCap.h"

#include "ui/foundation/Theme.h"
#include <QPainter>
#include <Qt>

namespace spanbench::ui {

int keyCapWidth(const QFontMetrics& metrics, const QString& key)
{
    return std::max(metrics.height(), metrics.horizontalAdvance(key) + 10);
}

int paintKeyCap(QPainter& painter, QPoint at, const QString& key)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect cap(at.x(), at.y() - metrics.height() / 2, keyCapWidth(metrics, key), metrics.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(theme().muted);
    painter.drawText(cap, Qt::AlignCenter, key);
    painter.restore();
    return cap.width();
}

} // namespace spanbench::ui
