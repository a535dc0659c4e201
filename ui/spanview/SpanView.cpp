#include "ui/spanview/SpanView.h"

#include "ui/foundation/Theme.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QAction>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>
#include <QWidget>
#include <Qt>

namespace spanbench::ui {
namespace {

constexpr int sideMargin = 16;
constexpr int topMargin = 8;
int zoomPercent = 100;

} // namespace

SpanView::SpanView(bool compact) : m_compact(compact)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    // An input method would take the one-key actions for itself.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    // Always there, because its coming and going would rewrap the text.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    scaleFont(this, compact ? 1.2 : 1.3);
}

void SpanView::setText(const Text& text, DocumentIndex document)
{
    m_document = document;
    m_flow.setText(text);
    m_top = {};
    for (auto& pane : m_panes)
        pane.second.highlight = {};
    viewport()->update();
}

void SpanView::setOntology(const Ontology& ontology)
{
    m_flow.setOntology(ontology);
    viewport()->update();
}

void SpanView::setMarks(std::vector<std::vector<Mark>> panes)
{
    std::vector<MarkIndex> indexes;
    indexes.reserve(panes.size());
    for (auto& marks : panes)
        indexes.emplace_back(std::move(marks));
    m_flow.setMarks(std::move(indexes));
    relayout();
}

void SpanView::setHighlight(int pane, const Highlight& highlight)
{
    m_panes[pane].highlight = highlight;
    viewport()->update();
}

void SpanView::setHovered(int pane, Range range)
{
    for (auto& [index, state] : m_panes) {
        const Range wanted = index == pane ? range : Range();
        if (std::exchange(state.highlight.hovered, wanted) != wanted)
            viewport()->update();
    }
}

void SpanView::setPlaceholder(int pane, const QString& text)
{
    m_panes[pane].placeholder = text;
    viewport()->update();
}

int SpanView::textLeft(int pane) const
{
    return pane * paneWidth() + sideMargin;
}

void SpanView::setZoom(int percent, const QWidget* window)
{
    zoomPercent = percent;
    for (SpanView* view : window->findChildren<SpanView*>())
        view->relayout();
}

void SpanView::relayout()
{
    QFont zoomed = font();
    zoomed.setPointSizeF(zoomed.pointSizeF() * zoomPercent / 100);
    m_flow.setGeometry(zoomed, std::max(60, paneWidth() - 2 * sideMargin), m_compact);
    scrollTo(m_top);
}

void SpanView::scrollTo(TextFlow::Position position)
{
    const int page = viewport()->height() - topMargin;
    const TextFlow::Position last = m_flow.moved(m_flow.end(), -page);
    m_top = std::min(m_flow.moved(position, 0), last);

    const QScopedValueRollback setting(m_settingScrollBar, true);
    QScrollBar* bar = verticalScrollBar();
    // While the handle is held, better estimates must not move it under the pointer.
    if (!bar->isSliderDown()) {
        bar->setRange(0, int(std::min<qint64>(m_flow.estimatedY(last), std::numeric_limits<int>::max())));
        bar->setValue(m_top == last ? bar->maximum() : int(m_flow.estimatedY(m_top)));
    }
    bar->setPageStep(page);
    bar->setSingleStep(m_flow.metrics().textHeight);
    bar->setEnabled(bar->maximum() > 0);
    viewport()->update();
}

void SpanView::scrollBy(int pixels)
{
    scrollTo(m_flow.moved(m_top, pixels));
}

void SpanView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    const QScrollBar* bar = verticalScrollBar();
    if (!m_settingScrollBar)
        scrollTo(bar->value() == bar->maximum() ? m_flow.end() : m_flow.atEstimatedY(bar->value()));
}

void SpanView::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = 120;
    if (auto* zoom = window()->findChild<QAction*>(event->angleDelta().y() > 0 ? u"view.zoomIn"_s : u"view.zoomOut"_s);
        zoom && event->modifiers() == Qt::ControlModifier && event->angleDelta().y() != 0)
        return zoom->trigger();
    scrollBy(event->pixelDelta().isNull() ? -event->angleDelta().y() * 4 * m_flow.metrics().textHeight / notch
                                          : -event->pixelDelta().y());
}

void SpanView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        scrollBy((event->key() == Qt::Key_PageDown ? 9 : -9) * viewport()->height() / 10);
    else
        event->ignore();
}

void SpanView::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

std::optional<int> SpanView::topOf(int block)
{
    int y = topMargin - m_top.y;
    for (int i = m_top.block; i < block && y < viewport()->height(); ++i)
        y += m_flow.layout(i).height();
    return block >= m_top.block && y < viewport()->height() ? std::optional(y) : std::nullopt;
}

void SpanView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const int height = viewport()->height();
    painter.fillRect(viewport()->rect(), theme().page);
    for (int pane = 1; pane < m_flow.paneCount(); ++pane)
        painter.fillRect(pane * paneWidth(), 0, 1, height, theme().line);
    painter.setRenderHint(QPainter::Antialiasing);

    for (int pane = 0; pane < m_flow.paneCount(); ++pane) {
        const Pane& state = m_panes[pane];
        painter.resetTransform();
        painter.setClipRect(pane * paneWidth(), 0, paneWidth(), height);
        if (!state.placeholder.isEmpty()) {
            painter.setFont(parentWidget()->font());
            painter.setPen(theme().muted);
            painter.drawText(QRect(textLeft(pane) + sideMargin, 0, paneWidth() - 4 * sideMargin, height),
                             Qt::AlignCenter | Qt::TextWordWrap, state.placeholder);
            continue;
        }
        for (int block = m_top.block, y = topMargin - m_top.y; block < m_flow.blockCount() && y < height; ++block) {
            const BlockLayout& layout = m_flow.layout(block);
            painter.setTransform(QTransform::fromTranslate(textLeft(pane), y));
            for (int line = layout.lineAtY(-y); line <= layout.lineAtY(height - y); ++line)
                paintLine(painter, layout, line, pane, state.highlight, m_flow.ontology(), m_flow.metrics());
            y += layout.height();
        }
    }
}

SpanView::Hit SpanView::hitTest(QPoint point)
{
    Hit hit{.pane = std::clamp(point.x() / std::max(1, paneWidth()), 0, m_flow.paneCount() - 1)};
    const TextFlow::Position position = m_flow.moved(m_top, point.y() - topMargin);
    const BlockLayout& layout = m_flow.layout(position.block);
    const int index = layout.lineAtY(position.y);
    const Line& line = layout.lines()[index];
    const double x = point.x() - textLeft(hit.pane);
    hit.position = {m_document, layout.characterAt(index, x)};

    const auto covers = [&](Extent extent) { return extent.left - 1 <= x && x <= extent.right + 1; };
    const ViewMetrics& metrics = m_flow.metrics();
    const bool inText = position.y <= line.laneTop(0, metrics) + 1;
    hit.onText = inText && std::ranges::any_of(layout.extents(index, line.range), covers);
    const int lane = (position.y + 2 - line.laneTop(0, metrics)) / metrics.laneHeight;
    for (const Piece& piece : line.panes[hit.pane].pieces) {
        if (!inText && !piece.chipText.isEmpty() && piece.chipLane == lane && covers(piece.chip)) {
            hit.mark = piece.mark;
            break;
        }
        if ((inText || piece.underlineLane == lane) && std::ranges::any_of(piece.extents, covers) &&
            (!hit.mark || piece.mark.range.length() < hit.mark->range.length()))
            hit.mark = piece.mark;
    }
    return hit;
}

QRect SpanView::rectOf(int pane, Range range)
{
    const int block = m_flow.blockOf(range.start);
    const auto top = topOf(block);
    if (!top || range.isEmpty())
        return {};
    const BlockLayout& layout = m_flow.layout(block);
    const int index = layout.lineOf(range.start);
    const Line& line = layout.lines()[index];
    const auto extents = layout.extents(index, range);
    if (extents.empty())
        return {};
    const QRect rect = QRectF(textLeft(pane) + extents.front().left, *top + line.top,
                              extents.back().right - extents.front().left, line.textHeight)
                           .toRect();
    return rect.intersects(viewport()->rect()) ? rect : QRect();
}

QRect SpanView::gripOf(Range range, bool start)
{
    constexpr int reach = 5;
    const int offset = start ? range.start : range.end - 1;
    const QRect character = rectOf(0, {offset, offset + 1});
    if (character.isEmpty())
        return {};
    const BlockLayout& layout = m_flow.layout(m_flow.blockOf(offset));
    const int x = textLeft(0) + int(edgeX(layout, layout.lineOf(offset), range, start).value_or(0));
    return {x - reach, character.top(), 2 * reach + 1, character.height()};
}

int SpanView::offsetOnNextLine(int offset, int direction)
{
    int block = m_flow.blockOf(offset);
    int line = m_flow.layout(block).lineOf(offset);
    const auto extents = m_flow.layout(block).extents(line, {offset, offset + 1});
    const double x = extents.empty() ? 0 : (extents.front().left + extents.front().right) / 2;
    do {
        line += direction;
        if (line < 0 || line >= std::ssize(m_flow.layout(block).lines())) {
            block += direction;
            if (block < 0 || block >= m_flow.blockCount())
                return offset;
            line = direction > 0 ? 0 : int(m_flow.layout(block).lines().size()) - 1;
        }
    } while (text().trimmed(m_flow.layout(block).lines()[line].range).isEmpty());
    const Range words = text().trimmed(m_flow.layout(block).lines()[line].range);
    return std::clamp(m_flow.layout(block).characterAt(line, x), words.start, words.end - 1);
}

Range SpanView::visibleRange()
{
    const auto lineAt = [&](TextFlow::Position position) {
        const BlockLayout& layout = m_flow.layout(position.block);
        return layout.lines()[layout.lineAtY(position.y)].range;
    };
    return {lineAt(m_top).start, lineAt(m_flow.moved(m_top, viewport()->height() - topMargin)).end};
}

void SpanView::ensureVisible(Range range)
{
    const int block = m_flow.blockOf(range.start);
    const BlockLayout& layout = m_flow.layout(block);
    const Line& line = layout.lines()[layout.lineOf(range.start)];
    const TextFlow::Position top{block, line.top};
    const TextFlow::Position bottom{block, line.top + line.height};
    const int page = viewport()->height() - topMargin;
    if (top < m_top)
        scrollTo(m_flow.moved(top, -page / 4));
    else if (bottom > m_flow.moved(m_top, page))
        scrollTo(std::min(top, m_flow.moved(bottom, -page * 2 / 3)));
}

void SpanView::centreOn(Range range)
{
    const auto lineAt = [this](int offset) {
        const int block = m_flow.blockOf(offset);
        const BlockLayout& layout = m_flow.layout(block);
        return std::pair(block, layout.lines()[layout.lineOf(offset)]);
    };
    const auto [firstBlock, first] = lineAt(range.start);
    const auto [lastBlock, last] = lineAt(std::max(range.start, range.end - 1));
    const int tall = firstBlock == lastBlock ? last.top + last.height - first.top : viewport()->height();
    scrollTo(m_flow.moved({firstBlock, first.top}, -std::max(0, (viewport()->height() - tall) / 2 - topMargin)));
}

int SpanView::heightOfText(int most)
{
    int height = topMargin + 2;
    for (int block = 0; block < m_flow.blockCount() && height < most; ++block)
        height += m_flow.layout(block).height();
    return std::min(height, most);
}

bool SpanView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto mark = hitTest(help->pos()).mark) {
        const Label& label = m_flow.ontology().label(mark->label);
        tip =
            u"%1  [%2, %3)\n%4"_s.arg(label.name, QString::number(mark->range.start), QString::number(mark->range.end),
                                      label.definition.isEmpty() ? label.title : label.definition);
    }
    QToolTip::showText(help->globalPos(), plainTip(tip.trimmed()), viewport());
    return true;
}

} // namespace spanbench::ui
