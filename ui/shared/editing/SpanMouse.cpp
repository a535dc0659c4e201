#include "ui/shared/editing/SpanMouse.h"

#include <QContextMenuEvent>
#include <QMouseEvent>
#include <Qt>

namespace spanbench::ui {

SpanMouse::SpanMouse(SpanEditor& editor, SpanView& view) : QObject(&view), m_editor(editor), m_view(view)
{
    view.viewport()->installEventFilter(this);
    m_autoScroll.setInterval(30);
    connect(&m_autoScroll, &QTimer::timeout, this, [this] {
        const int beyond = m_lastPoint.y() - std::clamp(m_lastPoint.y(), 0, m_view.viewport()->height());
        if (beyond != 0) {
            m_view.scrollBy(beyond);
            move(m_lastPoint);
        }
    });
}

bool SpanMouse::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_view.setHovered(0, {});
    if (event->type() == QEvent::ContextMenu && m_editor.layer().id != 0) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        const SpanView::Hit hit = m_view.hitTest(request->pos());
        if (hit.mark || !m_editor.selection().contains(hit.offset))
            click(hit);
        emit menuRequested(request->globalPos());
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || m_editor.layer().id == 0)
        return false;
    m_granularity =
        mouse->modifiers() & (Qt::ControlModifier | Qt::AltModifier) ? Granularity::Character : Granularity::Word;
    if (event->type() == QEvent::MouseMove)
        move(mouse->pos());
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
    if (!m_editor.selectedSpan() || !m_editor.layer().isEditable() || m_editor.labelsDocuments())
        return Drag::None;
    if (m_view.gripOf(m_editor.selection(), false).contains(point))
        return Drag::EndEdge;
    return m_view.gripOf(m_editor.selection(), true).contains(point) ? Drag::StartEdge : Drag::None;
}

Range SpanMouse::unitsBetween(int a, int b) const
{
    return m_editor.boundaries(m_granularity)
        .snapped({std::min(a, b), std::min(std::max(a, b) + 1, m_view.text().length())});
}

void SpanMouse::press(const QMouseEvent& event)
{
    m_pressPoint = m_lastPoint = event.pos();
    m_pressed = m_view.hitTest(event.pos());
    m_drag = gripAt(event.pos()) == Drag::None ? Drag::Pressed : gripAt(event.pos());
    m_preview = m_editor.selection();
    m_autoScroll.start();
    if (event.modifiers() & Qt::ShiftModifier && !m_preview.isEmpty() && m_drag == Drag::Pressed) {
        // Shift and a click bring the nearer edge there.
        const bool start = m_pressed.offset < (m_preview.start + m_preview.end) / 2;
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
        m_view.setHovered(hit.pane, hit.mark ? hit.mark->range : Range());
        const auto shape = hit.onText ? Qt::IBeamCursor : hit.mark ? Qt::PointingHandCursor : Qt::ArrowCursor;
        m_view.viewport()->setCursor(gripAt(point) == Drag::None ? shape : Qt::SizeHorCursor);
        return;
    }
    constexpr int tremor = 4;
    if (m_drag != Drag::Text && m_preview == m_editor.selection() && (point - m_pressPoint).manhattanLength() < tremor)
        return;
    // A drag stays in the pane where it began.
    const int paneWidth = m_view.paneWidth();
    point.setX(std::clamp(point.x(), m_pressed.pane * paneWidth, (m_pressed.pane + 1) * paneWidth - 1));
    const int offset = m_view.hitTest(point).offset;

    if (m_drag == Drag::Pressed || m_drag == Drag::Text) {
        m_drag = Drag::Text;
        m_editor.selectText(unitsBetween(m_pressed.offset, offset));
        return;
    }
    const Range old = m_editor.selection();
    const Range unit = unitsBetween(offset, offset);
    const Range reached = unit.isEmpty() ? Range{offset, offset + 1} : unit;
    const Range range = m_view.text().trimmed(m_drag == Drag::StartEdge ? Range{reached.start, old.end}
                                                                        : Range{old.start, reached.end});
    if (!range.isEmpty())
        emit previewed(m_preview = range);
}

void SpanMouse::release()
{
    m_autoScroll.stop();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Pressed) {
        click(m_pressed);
    } else if (drag == Drag::Text) {
        if (!m_editor.selection().isEmpty() && !m_editor.labelsDocuments())
            m_editor.pickLabel();
    } else if (drag != Drag::None) {
        emit previewed({});
        if (m_preview != m_editor.selection())
            m_editor.resize(m_preview);
    }
}

void SpanMouse::click(const SpanView::Hit& hit)
{
    if (hit.mark && hit.pane != 0)
        emit markClicked(hit.pane, *hit.mark);
    else if (hit.mark && (m_granularity == Granularity::Word || !hit.onText))
        m_editor.selectSpan(hit.mark->span());
    else
        m_editor.selectText(hit.onText ? unitsBetween(hit.offset, hit.offset) : Range());
}

void SpanMouse::doubleClick(const QMouseEvent& event)
{
    const SpanView::Hit hit = m_view.hitTest(event.pos());
    if (hit.mark && hit.pane != 0)
        return emit markDoubleClicked(hit.pane, *hit.mark);
    click(hit);
    if (!m_editor.selection().isEmpty() || m_editor.labelsDocuments())
        m_editor.pickLabel();
}

} // namespace spanbench::ui
