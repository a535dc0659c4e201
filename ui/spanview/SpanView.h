#pragma once

#include "core/model/Position.h"
#include "ui/spanview/LinePainter.h"
#include "ui/spanview/PageFlow.h"

#include <QAbstractScrollArea>

#include <map>

namespace spanbench::ui {

/// A page of documents, one of them current, in one or more panes that share their line breaks and their scroll
/// position. It only shows and measures; SpanEditor and SpanMouse act on it. A plain offset or range is in the current
/// document. Points and rectangles are in the viewport.
class SpanView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Hit {
        int pane = 0;
        Position position; // of the nearest character
        bool onText = false;
        std::optional<Mark> mark; // the innermost, or the one whose label is there
        bool onLabel = false;
    };
    /// A key that is shown at a place: before its line, or under its first character.
    struct KeyTag {
        DocumentRange place;
        QChar key;
        bool beforeLine = false;
    };

    SpanView();

    // For a single text.
    /// Scrolls to the top, and clears the marks.
    void setText(const Text& text, DocumentIndex document = 0);
    /// One list per pane, each sorted by start.
    void setMarks(std::vector<std::vector<Mark>> panes);

    // For a page, which has a gutter. Nothing here moves the line under the pointer.
    /// For the documents that come into sight.
    void setReader(PageFlow::Reader reader);
    /// While the current document is not among them, it stands alone.
    void setDocuments(std::vector<DocumentIndex> documents);
    /// Makes it the current one. Its number of panes holds for all.
    void setCurrent(DocumentIndex document, PageDocument content);
    /// These two change one stretch of the current document. Hits outside it are ignored.
    void replaceMarks(Range stretch, std::vector<std::vector<Mark>> panes);
    void replaceHits(Range stretch, std::vector<Range> hits);
    void refresh(const std::function<bool(DocumentIndex)>& hasChanged);
    /// For another dataset.
    void clear();

    void setOntology(const Ontology& ontology);
    void setHighlight(int pane, const Highlight& highlight);
    void setHovered(int pane, DocumentRange place);
    void setPointer(QPoint point) { m_pointer = point; }
    void setKeyTags(std::vector<KeyTag> tags);
    /// Shown in a pane in place of all text, unless empty.
    void setPlaceholder(int pane, const QString& text);

    const std::vector<KeyTag>& keyTags() const { return m_tags; }
    DocumentIndex document() const { return m_document; }
    const Text& text() { return current().flow.text(); }
    const PageDocument& contentOf(DocumentIndex document) { return m_flow.entry(rowOf(document)).content; }
    std::vector<Mark> marksIn(DocumentRange place)
    {
        return m_flow.entry(rowOf(place.document)).flow.marks(0).overlapping(place.range);
    }
    const Ontology& ontology() const { return m_flow.ontology(); }
    const Highlight& highlight(int pane) { return m_panes[pane].highlight; }
    /// The one after or before it on the page; -1 at the ends.
    DocumentIndex neighbour(DocumentIndex document, int direction);
    int gutterWidth() const { return m_gutter; }
    int paneLeft(int pane) const { return m_gutter + pane * ((viewport()->width() - m_gutter) / m_flow.paneCount()); }
    /// For tests of scale: the current document's blocks that have had their lines broken, and the documents in memory.
    int layoutCount() { return current().flow.layoutCount(); }
    int keptCount() const { return m_flow.keptCount(); }

    Hit hitTest(QPoint point);
    /// Of the range's first line; empty if that is out of sight.
    QRect rectOf(int pane, Range range) { return rectOfPlace(pane, {m_document, range}); }
    QRect rectOfPlace(int pane, DocumentRange place);
    /// Where a span's start or end can be grabbed, in the first pane.
    QRect gripOf(Range range, bool start);
    /// The character straight below or above, perhaps in another document.
    Position positionOnNextLine(int offset, int direction);
    /// The direction of the paragraph there.
    bool isRightToLeft(int offset) { return current().flow.isRightToLeft(offset); }
    /// Those whose text is wholly in sight, from the top.
    std::vector<DocumentRange> linesInSight();
    /// Empty if none of the current document is in sight.
    Range visibleRange();
    /// The height that would show the whole page, if that is less than `most`.
    int heightOfText(int most);

    void ensureVisible(Range range);
    /// As much of the current document as fits, from its start.
    void ensureDocumentVisible();
    void centreOn(Range range);
    /// Also near the end of the page, which then stays partly empty.
    void scrollToTop(Position position);
    void scrollBy(int pixels);

    /// For every view, at once for those in `window`.
    static void setZoom(int percent, const QWidget* window);
    static int zoom();

signals:
    void scrolled();
    /// By a screen reader.
    void selectionWanted(spanbench::Range range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Place = PageFlow::Place;
    struct Pane {
        Highlight highlight;
        DocumentRange hovered;
        QString placeholder;
    };
    /// A line, and where on the screen it is.
    struct Pin {
        Position line;
        int y = 0;
    };
    static constexpr int topMargin = 6;
    static constexpr int sideMargin = 12;

    PageFlow::Entry& current() { return m_flow.entry(m_row); }
    int rowOf(DocumentIndex document) const;
    int pageHeight() const { return viewport()->height() - topMargin; }
    int textLeft(int pane) const { return paneLeft(pane) + sideMargin; }
    /// From the top, with the y of each.
    void forEachBlockInSight(const std::function<void(Place, int y)>& visit);
    std::optional<int> topOf(int row, int block);
    QString toolTipAt(QPoint point);
    void paintDocuments(QPainter& painter);
    void paintPane(QPainter& painter, int pane);

    Pin pinAt(int y);
    Pin pinned() { return pinAt(m_pointer ? m_pointer->y() : topMargin); }
    void returnTo(const Pin& pin);
    void chooseRows();
    void fitText();
    void relayout();
    /// Within the ends of the page.
    void scrollTo(Place top);
    void setTop(Place top);

    PageFlow m_flow;
    PageFlow::Documents m_listed = m_flow.documents();
    DocumentIndex m_document = -1;
    int m_row = 0;
    bool m_isPage = false;
    int m_gutter = 0;
    /// The document that the gutter is made wide enough for.
    Document m_gutterModel{-1};
    Place m_top;
    /// While the user is working with the mouse.
    std::optional<QPoint> m_pointer;
    std::map<int, Pane> m_panes;
    std::vector<KeyTag> m_tags;
    double m_scrollUnit = 1;
    bool m_settingScrollBar = false;
};

} // namespace spanbench::ui
