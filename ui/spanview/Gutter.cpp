#include "ui/spanview/Gutter.h"

#include "ui/foundation/Theme.h"

#include <QPainter>

#include <algorithm>

namespace spanbench::ui {
namespace {

QFont gutterFont(const ViewMetrics& metrics)
{
    QFont font = metrics.chip;
    font.setWeight(QFont::Normal);
    return font;
}

int signWidth(const ViewMetrics& metrics)
{
    return metrics.laneHeight + 6;
}

QString gutterText(const Document& document)
{
    return excerpt(document.title(), 200) + (document.time.isEmpty() ? QString() : u" · "_s + document.time);
}

/// Drawn, since not every font has a tick. Shapes differ as well as colours.
void paintState(QPainter& painter, QPointF centre, State state)
{
    const auto draw = [&](const QColor& color, const QList<QPointF>& points) {
        painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF(points).translated(centre));
    };
    painter.setBrush(Qt::NoBrush);
    if (state == State::Finished) {
        draw(theme().good, {{-4, 0}, {-1.5, 3}, {4, -4}});
    } else if (state == State::Draft) {
        painter.setPen(QPen(theme().warning, 1.5));
        painter.drawEllipse(centre, 3, 3);
    } else if (state == State::Unreviewed) {
        draw(theme().muted, {{-4, 1}, {-2, -1.5}, {2, 1.5}, {4, -1}});
    } else if (isBroken(state)) {
        draw(theme().bad, {{-3, -3}, {3, 3}});
        draw(theme().bad, {{-3, 3}, {3, -3}});
    }
}

} // namespace

int gutterWidthFor(const Document& document, const ViewMetrics& metrics, int most)
{
    // With room for a few more digits.
    const int text = QFontMetrics(gutterFont(metrics)).horizontalAdvance(gutterText(document) + u"000"_s);
    return std::min(signWidth(metrics) + text, most);
}

void paintGutter(QPainter& painter, const QRect& box, const PageDocument& content, bool current,
                 const ViewMetrics& metrics)
{
    paintState(painter, QPointF(box.left() + signWidth(metrics) / 2.0 + 2, box.center().y() + 1), content.state);
    const QRect room = box.adjusted(signWidth(metrics), 1, 0, 1);
    painter.setFont(gutterFont(metrics));
    painter.setPen(current ? theme().accent : theme().muted);
    // Ids differ at their ends.
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(gutterText(content.document), Qt::ElideLeft, room.width()));
}

void paintKeyTag(QPainter& painter, QPoint corner, QChar key, const ViewMetrics& metrics)
{
    const QRectF box(corner, QSizeF(metrics.laneHeight - 2, metrics.laneHeight - 1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(key.isUpper() ? theme().ink : theme().accent);
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(metrics.chip);
    painter.setPen(key.isUpper() ? theme().page : theme().onAccent);
    painter.drawText(box.translated(0, -0.5), Qt::AlignCenter, key);
}

} // namespace spanbench::ui
