#pragma once

#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/SpanView.h"

#include <QTimer>

class QMouseEvent;

namespace spanbench::ui {

/// Selects text and spans, and drags edges, with the mouse. Ctrl or Alt switches from words to characters.
class SpanMouse : public QObject {
    Q_OBJECT
public:
    SpanMouse(SpanEditor& editor, SpanView& view);

signals:
    /// In a pane other than the first.
    void markClicked(int pane, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);
    void markDoubleClicked(int pane, spanbench::DocumentIndex document, const spanbench::ui::Mark& mark);
    void menuRequested(QPoint globalPosition);
    /// The extent that a span would have if its edge were dropped now; empty when the drag ends.
    void previewed(spanbench::Range range);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Pressed, Text, StartEdge, EndEdge };

    bool handle(const QEvent* event);
    Range selected() const;
    Drag gripAt(QPoint point) const;
    /// It can be dragged there without being selected first.
    bool isOnEdgeOfSuggestion(const SpanView::Hit& hit, QPoint point) const;
    void reject(const SpanView::Hit& hit);
    void press(const QMouseEvent& event);
    void move(QPoint point);
    void release();
    void click(const SpanView::Hit& hit);
    void doubleClick(const QMouseEvent& event);
    /// A drag stays in the pane and the document where it began.
    Position draggedTo(QPoint point) const;
    /// In the editor's document.
    DocumentRange unitsBetween(Position from, Position to) const;

    SpanEditor& m_editor;
    SpanView& m_view;
    QTimer m_autoScroll;
    Drag m_drag = Drag::None;
    SpanView::Hit m_pressed;
    QPoint m_pressPoint;
    QPoint m_lastPoint;
    Granularity m_granularity = Granularity::Word;
    Range m_preview;
};

} // namespace spanbench::ui
