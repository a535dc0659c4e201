#include "ui/spanview/LinePainter.h"

#include "ui/foundation/Theme.h"

#include <QPainter>
#include <Qt>
#include <algorithm>

namespace spanbench::ui {
namespace {

QRectF boxOf(const Line& line, Extent extent)
{
    return {extent.left, double(line.top), extent.right - extent.left, double(line.textHeight)};
}

void fill(QPainter& painter, const Line& line, const std::vector<Extent>& extents, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const Extent& extent : extents)
        painter.drawRoundedRect(boxOf(line, extent), 2, 2);
}

void paintUnderline(QPainter& painter, const Line& line, const Piece& piece, const QColor& color,
                    const ViewMetrics& metrics)
{
    const Mark::Style style = piece.mark.style;
    QPen pen(style == Mark::Quiet ? withAlpha(color, 0.5) : color, 2, Qt::SolidLine, Qt::FlatCap);
    if (style == Mark::Ghost || style == Mark::Suggested)
        pen.setDashPattern({2, 1.5});
    painter.setPen(pen);
    const double y = line.laneTop(piece.underlineLane, metrics);
    for (const Extent& extent : piece.extents) {
        // The gap keeps neighbouring spans apart.
        painter.drawLine(QPointF(extent.left + 0.75, y), QPointF(extent.right - 0.75, y));
        // Away from the text, ticks show where the span starts and ends.
        for (const double x : {extent.left + 1.75, extent.right - 1.75}) {
            if (piece.underlineLane > 0)
                painter.drawLine(QPointF(x, y - 4), QPointF(x, y - 1));
        }
    }
}

void paintChip(QPainter& painter, const Line& line, const Piece& piece, const QColor& color, const ViewMetrics& metrics)
{
    const QRectF box(piece.chip.left, line.laneTop(piece.chipLane, metrics) + 1.5, piece.chip.right - piece.chip.left,
                     metrics.chipMetrics.height());
    const double baseline = box.top() + metrics.chipMetrics.ascent();
    painter.setPen(color);
    painter.drawText(QPointF(box.left(), baseline), piece.chipText);
    const Badge* badge = piece.mark.badge;
    if (!badge)
        return;
    const QRectF pill = box.adjusted(metrics.chipMetrics.horizontalAdvance(piece.chipText) + badgeGap, 0.5, 0, -0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(badge->severe ? theme().bad : theme().warning);
    painter.drawRoundedRect(pill, 3, 3);
    painter.setPen(theme().onAccent);
    painter.drawText(QPointF(pill.left() + badgePadding, baseline), badge->text);
}

void paintOutlines(QPainter& painter, const BlockLayout& layout, int index, int pane, const Highlight& highlight,
                   const ViewMetrics& metrics)
{
    const Line& line = layout.lines()[index];
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const Piece& piece : line.panes[pane].pieces) {
        if (!contains(highlight.outlined, piece.mark.span()))
            continue;
        for (const Extent& extent : piece.extents)
            painter.drawRoundedRect(boxOf(line, extent).adjusted(-2, -0.5, 2, 2), 4, 4);
        if (piece.extents.empty())
            painter.drawRoundedRect(QRectF(piece.chip.left - 3, line.laneTop(piece.chipLane, metrics) + 1,
                                           piece.chip.right - piece.chip.left + 6, metrics.laneHeight - 1),
                                    4, 4);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    for (const bool start : {true, false}) {
        if (const auto x = highlight.grips ? edgeX(layout, index, *highlight.grips, start) : std::nullopt) {
            // Under the text, so that a drag on the text always selects.
            const double bottom = line.top + line.textHeight;
            painter.drawRect(QRectF(*x - 0.75, line.top + 2, 1.5, line.textHeight));
            painter.drawEllipse(
                QPointF(*x + (*x < layout.extents(index, *highlight.grips).back().right - 1 ? -2 : 2), bottom + 4), 3.5,
                3.5);
        }
    }
}

} // namespace

std::optional<double> edgeX(const BlockLayout& layout, int line, Range range, bool start)
{
    const int offset = start ? range.start : range.end - 1;
    const auto extents = layout.extents(line, {offset, offset + 1});
    if (extents.empty())
        return std::nullopt;
    // The whole range's extent, because half of a joined emoji or of a ligature has no place of its own.
    for (const Extent& whole : layout.extents(line, range)) {
        if (whole.left <= extents.front().left + 1 && extents.front().left <= whole.right + 1)
            return start != layout.isRightToLeft(offset) ? whole.left : whole.right;
    }
    return extents.front().left;
}

void paintLine(QPainter& painter, const BlockLayout& layout, int line, int pane, const Highlight& highlight,
               const Ontology& ontology, const ViewMetrics& metrics)
{
    const Line& geometry = layout.lines()[line];
    const PaneLine& marks = geometry.panes[pane];
    const auto colorOf = [&](const Piece& piece) {
        return piece.mark.style == Mark::Ghost ? theme().muted : labelColor(ontology.label(piece.mark.label));
    };
    if (!highlight.spotlight.isEmpty())
        fill(painter, geometry, layout.extents(line, highlight.spotlight),
             QColor(255, 205, 40, theme().dark ? 60 : 85));
    for (auto hit = std::ranges::upper_bound(highlight.hits, geometry.range.start, {}, &Range::end);
         hit != highlight.hits.end() && hit->start < geometry.range.end; ++hit)
        fill(painter, geometry, layout.extents(line, *hit), QColor(255, 190, 0, theme().dark ? 95 : 120));
    for (const Piece& piece : marks.pieces) {
        if (piece.mark.style == Mark::Strong || piece.mark.range == highlight.hovered)
            fill(painter, geometry, piece.extents, withAlpha(colorOf(piece), theme().dark ? 0.2 : 0.13));
    }
    if (!highlight.selection.isEmpty())
        fill(painter, geometry, layout.extents(line, highlight.selection), withAlpha(theme().accent, 0.33));
    painter.setPen(highlight.dimmed ? theme().faint : theme().ink);
    layout.drawText(painter, line);

    painter.setFont(metrics.chip);
    for (const Piece& piece : marks.pieces)
        paintUnderline(painter, geometry, piece, colorOf(piece), metrics);
    for (const Piece& piece : marks.pieces) {
        if (!piece.chipText.isEmpty())
            paintChip(painter, geometry, piece, colorOf(piece), metrics);
    }
    if (marks.hidden > 0) {
        painter.setPen(theme().muted);
        painter.drawText(QPointF(0, geometry.top + geometry.height - metrics.chipMetrics.descent() - 4),
                         tr("+%1 more").arg(marks.hidden));
    }
    paintOutlines(painter, layout, line, pane, highlight, metrics);
}

} // namespace spanbench::ui
