#include "ui/spanview/SpanView.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace spanbench::ui {

SpanView::Pin SpanView::pinAt(int y)
{
    const Place place = m_flow.moved(m_top, y - topMargin);
    const BlockLayout& layout = m_flow.layout(place);
    const Line& line = layout.lines()[layout.lineAtY(place.y)];
    return {{m_flow.documentAt(place.row), line.range.start}, y - (place.y - line.top)};
}

void SpanView::returnTo(const Pin& pin)
{
    const int row = rowOf(pin.line.document);
    if (row < 0)
        return scrollTo({m_row});
    // Beyond an end of the page if need be, which the next scrolling mends.
    setTop(m_flow.moved(m_flow.placeOf(row, pin.line.offset), topMargin - pin.y));
}

void SpanView::scrollTo(Place top)
{
    top = m_flow.moved(top, 0);
    // Only near the end is the end looked at, since that reads the last documents.
    if (const Place bottom = m_flow.moved(top, pageHeight()); bottom.y > m_flow.heightOf(bottom))
        top = m_flow.moved(m_flow.end(), -pageHeight());
    top.y = std::max(top.y, 0);
    setTop(top);
}

void SpanView::setTop(Place top)
{
    m_top = top;
    const Place bottom = m_flow.moved(top, pageHeight());
    const QScopedValueRollback setting(m_settingScrollBar, true);
    // While the handle is held, better estimates must not move it under the pointer.
    if (QScrollBar* bar = verticalScrollBar(); !bar->isSliderDown()) {
        // Each document takes the same length of the bar.
        constexpr double length = 1 << 30;
        m_scrollUnit = length / m_flow.rowCount();
        const bool atEnd = bottom.y >= m_flow.heightOf(bottom);
        const int above = int(m_flow.rowsAbove(top) * m_scrollUnit);
        const int shown = (atEnd ? int(length) : int(m_flow.rowsAbove(bottom) * m_scrollUnit)) - above;
        bar->setRange(0, int(length) - shown);
        bar->setValue(above);
        bar->setPageStep(std::max(1, shown));
        bar->setSingleStep(std::max(1, shown / 20));
        bar->setEnabled(bar->maximum() > 0);
    }
    m_flow.trim(top.row, bottom.row, m_document);
    viewport()->update();
    emit scrolled();
}

void SpanView::scrollBy(int pixels)
{
    const Place wanted = m_flow.moved(m_top, pixels);
    const Place before = m_top;
    scrollTo(wanted);
    // On a page that was turned past its end, scrolling down must not go up.
    if (pixels > 0 && m_top < before)
        setTop(before);
}

void SpanView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    const QScrollBar* bar = verticalScrollBar();
    if (!m_settingScrollBar)
        scrollTo(bar->value() == bar->maximum() ? m_flow.end() : m_flow.atRows(bar->value() / m_scrollUnit));
}

void SpanView::scrollToTop(Position position)
{
    m_pointer.reset();
    if (const int row = rowOf(position.document); row >= 0)
        setTop(m_flow.placeOf(row, position.offset));
}

void SpanView::ensureVisible(Range range)
{
    m_pointer.reset();
    const Place top = m_flow.placeOf(m_row, range.start);
    const BlockLayout& layout = m_flow.layout(top);
    const Place bottom{top.row, top.block, top.y + layout.lines()[layout.lineOf(range.start)].height};
    if (top < m_top)
        scrollTo(m_flow.moved(top, -pageHeight() / 4));
    else if (bottom > m_flow.moved(m_top, pageHeight()))
        scrollTo(std::min(top, m_flow.moved(bottom, -pageHeight() * 2 / 3)));
}

void SpanView::ensureDocumentVisible()
{
    m_pointer.reset();
    const Place start{m_row};
    // Two lines more, so that the reader sees what comes.
    const int ahead = 2 * m_flow.metrics().textHeight;
    const Place bottom = m_flow.moved(m_top, pageHeight() - ahead);
    if (start >= m_top && bottom.row > m_row)
        return;
    if (start < m_top || (m_flow.moved(start, pageHeight() - ahead).row == m_row && m_row + 1 < m_flow.rowCount()))
        return scrollTo(start);
    // A list is followed line by line, while a jump from afar leaves room on both sides.
    const Place end{m_row, current().flow.blockCount() - 1};
    const bool follows = m_flow.moved(m_top, pageHeight()).row + 1 >= m_row;
    const Place wanted =
        m_row + 1 == m_flow.rowCount() || !follows
            ? m_flow.moved(start, m_flow.moved(start, pageHeight() / 2).row > m_row ? -pageHeight() / 4 : 0)
            : std::min(start, m_flow.moved(end, m_flow.heightOf(end) + ahead - pageHeight()));
    const Place before = m_top;
    scrollTo(wanted);
    if (m_top < before)
        setTop(before);
}

void SpanView::centreOn(Range range)
{
    const Place first = m_flow.placeOf(m_row, range.start);
    const Place last = m_flow.placeOf(m_row, std::max(range.start, range.end - 1));
    const BlockLayout& layout = m_flow.layout(last);
    const int tall = first.block == last.block ? last.y + layout.lines()[layout.lineAtY(last.y)].height - first.y
                                               : viewport()->height();
    scrollTo(m_flow.moved(first, -std::max(0, (viewport()->height() - tall) / 2 - topMargin)));
}

} // namespace spanbench::ui
