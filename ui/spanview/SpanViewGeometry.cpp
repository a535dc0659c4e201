#include "ui/spanview/SpanView.h"

#include <algorithm>

// Where things are on the screen, and what is where.
namespace spanbench::ui {

void SpanView::forEachBlockInSight(const std::function<void(Place, int y)>& visit)
{
    Place block{m_top.row, m_top.block};
    for (int y = topMargin - m_top.y; y < viewport()->height();) {
        visit(block, y);
        y += m_flow.heightOf(block);
        if (y >= viewport()->height() || !m_flow.step(block, 1))
            return;
    }
}

std::optional<int> SpanView::topOf(int row, int block)
{
    std::optional<int> top;
    forEachBlockInSight([&](Place place, int y) {
        if (place.row == row && place.block == block)
            top = y;
    });
    return top;
}

SpanView::Hit SpanView::hitTest(QPoint point)
{
    Hit hit;
    while (hit.pane + 1 < m_flow.paneCount() && point.x() >= paneLeft(hit.pane + 1))
        ++hit.pane;
    const Place place = m_flow.moved(m_top, point.y() - topMargin);
    const BlockLayout& layout = m_flow.layout(place);
    const int index = layout.lineAtY(place.y);
    const Line& line = layout.lines()[index];
    const double x = point.x() - textLeft(hit.pane);
    hit.position = {m_flow.documentAt(place.row), layout.characterAt(index, x)};

    const auto covers = [&](Extent extent) { return extent.left - 1 <= x && x <= extent.right + 1; };
    const ViewMetrics& metrics = m_flow.metrics();
    const bool inText = place.y <= line.laneTop(0, metrics) + 1;
    hit.onText = inText && std::ranges::any_of(layout.extents(index, line.range), covers);
    const int lane = (place.y - line.laneTop(0, metrics)) / metrics.laneHeight;
    for (const Piece& piece : line.panes[hit.pane].pieces) {
        if (!inText && !piece.chipText.isEmpty() && piece.chipLane == lane && covers(piece.chip)) {
            hit.mark = piece.mark;
            hit.onLabel = true;
            break;
        }
        if ((inText || piece.underlineLane == lane) && std::ranges::any_of(piece.extents, covers) &&
            (!hit.mark || piece.mark.range.length() < hit.mark->range.length()))
            hit.mark = piece.mark;
    }
    return hit;
}

QRect SpanView::rectOfPlace(int pane, DocumentRange place)
{
    const int row = rowOf(place.document);
    if (row < m_top.row || place.range.isEmpty())
        return {};
    const int block = m_flow.entry(row).flow.blockOf(place.range.start);
    const auto top = topOf(row, block);
    if (!top)
        return {};
    const BlockLayout& layout = m_flow.layout({row, block});
    const int index = layout.lineOf(place.range.start);
    const Line& line = layout.lines()[index];
    const auto extents = layout.extents(index, place.range);
    if (extents.empty())
        return {};
    const QRect rect = QRectF(textLeft(pane) + extents.front().left, *top + line.top,
                              extents.back().right - extents.front().left, line.textHeight)
                           .toRect();
    return rect.intersects(viewport()->rect()) ? rect : QRect();
}

QRect SpanView::gripOf(Range range, bool start)
{
    constexpr int reach = 7;
    const int offset = start ? range.start : range.end - 1;
    const QRect character = rectOf(0, Range{offset, offset + 1});
    if (character.isEmpty())
        return {};
    const BlockLayout& layout = m_flow.layout(m_flow.placeOf(m_row, offset));
    const int x = textLeft(0) + int(edgeX(layout, layout.lineOf(offset), range, start).value_or(0));
    return {x - reach, character.bottom() + 1, 2 * reach + 1, reach + 2};
}

Position SpanView::positionOnNextLine(int offset, int direction)
{
    Place block = m_flow.placeOf(m_row, offset);
    int line = m_flow.layout(block).lineOf(offset);
    const auto extents = m_flow.layout(block).extents(line, {offset, offset + 1});
    const double x = extents.empty() ? 0 : (extents.front().left + extents.front().right) / 2;
    for (;;) {
        line += direction;
        if (line < 0 || line >= std::ssize(m_flow.layout(block).lines())) {
            if (!m_flow.step(block, direction))
                return {m_document, offset};
            line = direction > 0 ? 0 : int(m_flow.layout(block).lines().size()) - 1;
        }
        const BlockLayout& layout = m_flow.layout(block);
        if (const Range words = m_flow.entry(block.row).flow.text().trimmed(layout.lines()[line].range);
            !words.isEmpty())
            return {m_flow.documentAt(block.row), std::clamp(layout.characterAt(line, x), words.start, words.end - 1)};
    }
}

std::vector<DocumentRange> SpanView::linesInSight()
{
    std::vector<DocumentRange> lines;
    forEachBlockInSight([&](Place block, int y) {
        for (const Line& line : m_flow.layout(block).lines()) {
            if (y + line.top >= 0 && y + line.top + line.textHeight <= viewport()->height())
                lines.push_back({m_flow.documentAt(block.row), line.range});
        }
    });
    return lines;
}

Range SpanView::visibleRange()
{
    std::optional<Range> range;
    for (const DocumentRange& line : linesInSight()) {
        if (line.document == m_document)
            range = {range.value_or(line.range).start, line.range.end};
    }
    return range.value_or(Range());
}

int SpanView::heightOfText(int most)
{
    Place block;
    int height = topMargin + m_flow.heightOf(block);
    while (height < most && m_flow.step(block, 1))
        height += m_flow.heightOf(block);
    return std::min(height, most);
}

} // namespace spanbench::ui
