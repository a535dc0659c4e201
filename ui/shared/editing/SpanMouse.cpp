#include "ui/shared/editing/SpanMouse.h"

#include "ui/foundation/Dispatch.h"

#include <QContextMenuEvent>
#include <QMouseEvent>
#include <Qt>

namespace spanbench::ui {

SpanMouse::SpanMouse(SpanEditor& editor, SpanView& view) : QObject(&view), m_editor(editor), m_view(view)
{
    view.viewport()->installEventFilter(this);
    m_autoScroll.setInterval(30);
    on(&m_autoScroll, &QTimer::timeout, this, [this] {
        const int beyond = m_lastPoint.y() - std::clamp(m_lastPoint.y(), 0, m_view.viewport()->height());
        if (beyond != 0) {
            m_view.scrollBy(beyond);
            move(m_lastPoint);
        }
    });
}

bool SpanMouse::eventFilter(QObject* /*watched*/, QEvent* event)
{
    bool handled = true;
    dispatch(this, [&] { handled = handle(event); });
    return handled;
}

Range SpanMouse::selected() const
{
    return m_editor.selection().place.range;
}

bool SpanMouse::handle(const QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_view.setHovered(0, {});
    if (event->type() == QEvent::ContextMenu && m_editor.hasDocument()) {
        const auto* request = static_cast<const QContextMenuEvent*>(event);
        const SpanView::Hit hit = m_view.hitTest(request->pos());
        if (hit.mark || hit.position.document != m_view.document() || !selected().contains(hit.position.offset))
            click(hit);
        emit menuRequested(request->globalPos());
        return true;
    }
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (!mouse || !m_editor.hasDocument())
        return false;
    m_view.setPointer(mouse->pos());
    m_granularity =
        mouse->modifiers() & (Qt::ControlModifier | Qt::AltModifier) ? Granularity::Character : Granularity::Word;
    if (event->type() == QEvent::MouseMove)
        move(mouse->pos());
    else if (mouse->button() == Qt::MiddleButton && event->type() == QEvent::MouseButtonPress)
        reject(m_view.hitTest(mouse->pos()));
    else if (mouse->button() != Qt::LeftButton)
        return false;
    else if (event->type() == QEvent::MouseButtonPress)
        press(*mouse);
    else if (event->type() == QEvent::MouseButtonRelease)
        release();
    else
        doubleClick(*mouse);
    return true;
}

SpanMouse::Drag SpanMouse::gripAt(QPoint point) const
{
    if (!m_editor.selection().span || !m_editor.canEdit() || m_editor.labelsDocuments())
        return Drag::None;
    if (m_view.gripOf(selected(), false).contains(point))
        return Drag::EndEdge;
    return m_view.gripOf(selected(), true).contains(point) ? Drag::StartEdge : Drag::None;
}

bool SpanMouse::isOnEdgeOfSuggestion(const SpanView::Hit& hit, QPoint point) const
{
    return hit.mark && hit.mark->style == Mark::Suggested && hit.position.document == m_view.document() &&
           !m_editor.labelsDocuments() &&
           (m_view.gripOf(hit.mark->range, false).contains(point) ||
            m_view.gripOf(hit.mark->range, true).contains(point));
}

void SpanMouse::reject(const SpanView::Hit& hit)
{
    if (hit.mark && hit.mark->style == Mark::Suggested && m_editor.enter(hit.position.document))
        m_editor.remove(hit.mark->span());
}

DocumentRange SpanMouse::unitsBetween(Position from, Position to) const
{
    const auto [first, last] = std::minmax(from.offset, to.offset);
    return {from.document,
            m_editor.boundaries(m_granularity).snapped({first, std::min(last + 1, m_view.text().length())})};
}

void SpanMouse::press(const QMouseEvent& event)
{
    m_pressPoint = m_lastPoint = event.pos();
    m_pressed = m_view.hitTest(event.pos());
    m_drag = gripAt(event.pos());
    if (m_drag == Drag::None && !m_editor.enter(m_pressed.position.document))
        return;
    if (m_drag == Drag::None && m_pressed.mark && isOnEdgeOfSuggestion(m_pressed, event.pos())) {
        m_editor.selectSpan(m_view.document(), m_pressed.mark->span());
        m_drag = gripAt(event.pos());
    }
    m_drag = m_drag == Drag::None ? Drag::Pressed : m_drag;
    m_preview = selected();
    m_autoScroll.start();
    if (event.modifiers() & Qt::ShiftModifier && !m_preview.isEmpty() && m_drag == Drag::Pressed) {
        // Shift and a click bring the nearer edge there.
        const bool start = m_pressed.position.offset < (m_preview.start + m_preview.end) / 2;
        m_drag = start ? Drag::StartEdge : Drag::EndEdge;
        m_pressPoint = {-100, -100};
        move(event.pos());
    }
}

void SpanMouse::move(QPoint point)
{
    m_lastPoint = point;
    if (m_drag == Drag::None) {
        const SpanView::Hit hit = m_view.hitTest(point);
        m_view.setHovered(hit.pane, {hit.position.document, hit.mark ? hit.mark->range : Range()});
        const auto shape = hit.onText ? Qt::IBeamCursor : hit.mark ? Qt::PointingHandCursor : Qt::ArrowCursor;
        m_view.viewport()->setCursor(
            gripAt(point) == Drag::None && !isOnEdgeOfSuggestion(hit, point) ? shape : Qt::SizeHorCursor);
        return;
    }
    constexpr int tremor = 4;
    if (m_drag != Drag::Text && m_preview == selected() && (point - m_pressPoint).manhattanLength() < tremor)
        return;
    const Position position = draggedTo(point);

    if (m_drag == Drag::Pressed || m_drag == Drag::Text) {
        m_drag = Drag::Text;
        m_editor.selectText(unitsBetween(m_pressed.position, position));
        return;
    }
    const Range old = selected();
    const Range unit = unitsBetween(position, position).range;
    const Range reached = unit.isEmpty() ? Range{position.offset, position.offset + 1} : unit;
    const Range range = m_view.text().trimmed(m_drag == Drag::StartEdge ? Range{reached.start, old.end}
                                                                        : Range{old.start, reached.end});
    if (!range.isEmpty())
        emit previewed(m_preview = range);
}

Position SpanMouse::draggedTo(QPoint point) const
{
    point.setX(std::clamp(point.x(), m_view.paneLeft(m_pressed.pane), m_view.paneLeft(m_pressed.pane + 1) - 1));
    const Position position = m_view.hitTest(point).position;
    if (position.document == m_view.document())
        return position;
    return {m_view.document(), point.y() < m_pressPoint.y() ? 0 : std::max(0, m_view.text().length() - 1)};
}

void SpanMouse::release()
{
    m_autoScroll.stop();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Pressed) {
        click(m_pressed);
        if (m_pressed.onLabel && m_pressed.pane == 0 && m_editor.canEdit() && !m_editor.labelsDocuments())
            m_editor.askForLabel();
    } else if (drag == Drag::Text) {
        if (!selected().isEmpty() && !m_editor.labelsDocuments())
            m_editor.askForLabel();
    } else if (drag != Drag::None) {
        emit previewed({});
        if (m_preview != selected())
            m_editor.resize({m_view.document(), m_preview});
    }
}

void SpanMouse::click(const SpanView::Hit& hit)
{
    if (!m_editor.enter(hit.position.document))
        return;
    if (hit.mark && hit.pane != 0)
        emit markClicked(hit.pane, hit.position.document, *hit.mark);
    else if (hit.mark && (m_granularity == Granularity::Word || !hit.onText))
        m_editor.selectSpan(hit.position.document, hit.mark->span());
    else
        m_editor.selectText(hit.onText ? unitsBetween(hit.position, hit.position)
                                       : DocumentRange{hit.position.document});
}

void SpanMouse::doubleClick(const QMouseEvent& event)
{
    const SpanView::Hit hit = m_view.hitTest(event.pos());
    if (!m_editor.enter(hit.position.document))
        return;
    if (hit.mark && hit.pane != 0)
        return emit markDoubleClicked(hit.pane, hit.position.document, *hit.mark);
    click(hit);
    if (!selected().isEmpty() || m_editor.labelsDocuments())
        m_editor.askForLabel();
}

} // namespace spanbench::ui
