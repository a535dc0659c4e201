#pragma once

#include "core/model/Dataset.h"
#include "core/model/Position.h"
#include "ui/spanview/LinePainter.h"
#include "ui/spanview/TextFlow.h"

#include <QAbstractScrollArea>

class QWidget;
class QKeyEvent;
class QWheelEvent;

namespace spanbench::ui {

/// One text in one or more panes, which share their line breaks and their scroll position. It only shows and
/// measures; SpanEditor and SpanMouse act on it. Points and rectangles are in the viewport.
class SpanView : public QAbstractScrollArea {
    Q_OBJECT
public:
    struct Hit {
        int pane = 0;
        Position position; // of the nearest character
        bool onText = false;
        std::optional<Mark> mark; // the innermost, or the one whose label is there
    };

    /// A compact one has smaller text, and room under a line only for the labels that are there.
    explicit SpanView(bool compact = false);

    /// Scrolls to the top, and clears the marks. Offsets and ranges below are in this text.
    void setText(const Text& text, DocumentIndex document = 0);
    void setOntology(const Ontology& ontology);
    /// One list per pane, each sorted by start.
    void setMarks(std::vector<std::vector<Mark>> panes);
    void setHighlight(int pane, const Highlight& highlight);
    void setHovered(int pane, Range range);
    /// Shown in a pane in place of the text, unless empty.
    void setPlaceholder(int pane, const QString& text);

    const Text& text() const { return m_flow.text(); }
    DocumentIndex document() const { return m_document; }
    int paneWidth() const { return viewport()->width() / m_flow.paneCount(); }
    int layoutCount() const { return m_flow.layoutCount(); }

    Hit hitTest(QPoint point);
    /// Of the range's first line; empty if that is out of sight.
    QRect rectOf(int pane, Range range);
    /// Where a span's start or end can be grabbed, in the first pane.
    QRect gripOf(Range range, bool start);
    /// The character straight below or above.
    int offsetOnNextLine(int offset, int direction);
    /// The direction of the paragraph there.
    bool isRightToLeft(int offset) const { return m_flow.isRightToLeft(offset); }
    Range visibleRange();
    void ensureVisible(Range range);
    void centreOn(Range range);
    /// The height that would show the whole text, if that is less than `most`.
    int heightOfText(int most);
    void scrollBy(int pixels);
    /// For every view, at once for those in `window`.
    static void setZoom(int percent, const QWidget* window);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Pane {
        Highlight highlight;
        QString placeholder;
    };

    int textLeft(int pane) const;
    /// The top of a block, if any of it is in sight.
    std::optional<int> topOf(int block);
    void scrollTo(TextFlow::Position position);
    void relayout();

    TextFlow m_flow;
    DocumentIndex m_document = 0;
    bool m_compact;
    TextFlow::Position m_top;
    std::map<int, Pane> m_panes;
    bool m_settingScrollBar = false;
};

} // namespace spanbench::ui
