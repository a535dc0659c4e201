#include "ui/spanview/SpanView.h"

#include "core/base/Splice.h"
#include "ui/spanview/Gutter.h"
#include "ui/spanview/SpanViewAccess.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>

// What the view holds. SpanViewGeometry.cpp, SpanViewScrolling.cpp and SpanViewPainting.cpp have the rest.
namespace spanbench::ui {
namespace {

int zoomPercent = 100;

} // namespace

SpanView::SpanView()
{
    installSpanViewAccess();
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    // An input method would take the one-key actions for itself.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    // Always there, because its coming and going would rewrap the text.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    scaleFont(this, 1.2);
}

void SpanView::setText(const Text& text, DocumentIndex document)
{
    clear();
    setCurrent(document,
               {.document = {document, {}, text}, .marks = std::vector<std::vector<Mark>>(m_flow.paneCount())});
}

void SpanView::setMarks(std::vector<std::vector<Mark>> panes)
{
    setCurrent(m_document, {.document = current().content.document, .marks = std::move(panes)});
}

void SpanView::setReader(PageFlow::Reader reader)
{
    m_isPage = true;
    m_flow.setReader(std::move(reader));
}

void SpanView::clear()
{
    m_listed = PageFlow().documents();
    m_flow.setDocuments(m_listed);
    m_flow.forgetAll();
    m_document = -1;
    m_gutterModel = {-1};
    m_row = 0;
    m_top = {};
    viewport()->update();
}

void SpanView::setDocuments(std::vector<DocumentIndex> documents)
{
    if (documents == *m_listed)
        return;
    // The current document stays where it is, whatever comes and goes around it.
    const Range inSight = visibleRange();
    const Pin pin = inSight.isEmpty() ? pinned() : pinAt(rectOf(0, {inSight.start, inSight.start + 1}).center().y());
    m_listed = std::make_shared<const std::vector<DocumentIndex>>(std::move(documents));
    chooseRows();
    returnTo(pin);
    scrollTo(m_top);
}

void SpanView::setCurrent(DocumentIndex document, PageDocument content)
{
    const Pin pin = pinned();
    const bool another = std::exchange(m_document, document) != document;
    if (another) {
        for (auto& pane : m_panes)
            pane.second.highlight = {};
    }
    if (m_gutterModel.index < 0 && document >= 0)
        m_gutterModel = {.index = content.document.index, .name = content.document.name, .time = content.document.time};
    m_flow.setPaneCount(std::max(1, int(content.marks.size())));
    fitText();
    m_flow.put(document, std::move(content));
    chooseRows();
    returnTo(pin);
    if (another)
        announceText(*this);
}

void SpanView::replaceMarks(Range stretch, std::vector<std::vector<Mark>> panes)
{
    const Pin pin = pinned();
    current().flow.replaceMarks(stretch, std::move(panes));
    returnTo(pin);
}

void SpanView::replaceHits(Range stretch, std::vector<Range> hits)
{
    std::erase_if(hits, [stretch](Range hit) { return !stretch.contains(hit.start); });
    std::vector<Range>& all = current().content.hits;
    splice(all, indexesBetween(all, stretch.start, stretch.end, &Range::start), std::move(hits));
    viewport()->update();
}

void SpanView::refresh(const std::function<bool(DocumentIndex)>& hasChanged)
{
    const Pin pin = pinned();
    m_flow.markStale([&](DocumentIndex document) { return document != m_document && hasChanged(document); });
    returnTo(pin);
}

int SpanView::rowOf(DocumentIndex document) const
{
    // Nearly always it is close to the current one, and a list may have a million.
    constexpr int nearby = 200;
    const std::vector<DocumentIndex>& all = *m_flow.documents();
    for (const int centre : {m_row, m_top.row}) {
        const auto last = all.begin() + std::clamp(centre + nearby, 0, m_flow.rowCount());
        if (const auto found =
                std::find(all.begin() + std::clamp(centre - nearby, 0, m_flow.rowCount()), last, document);
            found != last)
            return int(found - all.begin());
    }
    const auto found = std::ranges::find(all, document);
    return found == all.end() ? -1 : int(found - all.begin());
}

void SpanView::chooseRows()
{
    m_flow.setDocuments(m_listed);
    m_row = rowOf(m_document);
    if (m_row < 0) {
        m_flow.setDocuments(std::make_shared<const std::vector<DocumentIndex>>(1, m_document));
        m_row = 0;
    }
}

DocumentIndex SpanView::neighbour(DocumentIndex document, int direction)
{
    const int row = rowOf(document) + direction;
    return row >= 0 && row < m_flow.rowCount() ? m_flow.documentAt(row) : -1;
}

void SpanView::setOntology(const Ontology& ontology)
{
    m_flow.setOntology(ontology);
    viewport()->update();
}

void SpanView::setHighlight(int pane, const Highlight& highlight)
{
    const Range before = selectedRange(m_panes[pane].highlight);
    m_panes[pane].highlight = highlight;
    viewport()->update();
    if (pane == 0 && selectedRange(highlight) != before)
        announceSelection(*this);
}

void SpanView::setHovered(int pane, DocumentRange place)
{
    for (auto& [index, state] : m_panes) {
        const DocumentRange wanted = index == pane ? place : DocumentRange();
        if (std::exchange(state.hovered, wanted) != wanted)
            viewport()->update();
    }
}

void SpanView::setKeyTags(std::vector<KeyTag> tags)
{
    m_tags = std::move(tags);
    viewport()->update();
}

void SpanView::setPlaceholder(int pane, const QString& text)
{
    m_panes[pane].placeholder = text;
    viewport()->update();
}

void SpanView::setZoom(int percent, const QWidget* window)
{
    zoomPercent = percent;
    for (SpanView* view : window->findChildren<SpanView*>())
        view->relayout();
}

int SpanView::zoom()
{
    return zoomPercent;
}

void SpanView::fitText()
{
    QFont zoomed = font();
    // Side by side, lines are short, and smaller text keeps several sentences in sight.
    zoomed.setPointSizeF(zoomed.pointSizeF() * zoomPercent / (m_flow.paneCount() == 1 ? 100 : 110));
    const ViewMetrics metrics = zoomed == m_flow.metrics().text ? m_flow.metrics() : ViewMetrics(zoomed);
    const int room = viewport()->width() / (m_flow.paneCount() == 1 ? 5 : 10);
    m_gutter = m_isPage && m_gutterModel.index >= 0
                   ? gutterWidthFor(m_gutterModel, metrics, std::min(room, 8 * metrics.textHeight))
                   : 0;
    // About 90 letters, or 45 Chinese characters.
    const int readable = 45 * QFontInfo(zoomed).pixelSize();
    m_flow.setGeometry(zoomed, std::clamp(paneLeft(1) - paneLeft(0) - 2 * sideMargin, 60, readable));
}

void SpanView::relayout()
{
    const Pin pin = pinAt(topMargin);
    fitText();
    returnTo(pin);
    scrollTo(m_top);
}

void SpanView::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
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

QString SpanView::toolTipAt(QPoint point)
{
    const Hit hit = hitTest(point);
    if (point.x() < m_gutter)
        return contentOf(hit.position.document).document.title();
    if (!hit.mark)
        return {};
    const Label& label = m_flow.ontology().label(hit.mark->label);
    return u"%1  [%2, %3)\n%4"_s.arg(label.name, QString::number(hit.mark->range.start),
                                     QString::number(hit.mark->range.end),
                                     hit.mark->details            ? hit.mark->details->description
                                     : label.definition.isEmpty() ? label.title
                                                                  : label.definition);
}

bool SpanView::viewportEvent(QEvent* event)
{
    // The list of labels takes the pointer while it is open, but the user's eye stays on the line.
    if (event->type() == QEvent::Leave && !QApplication::activePopupWidget())
        m_pointer.reset();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(toolTipAt(help->pos()).trimmed()), viewport());
    return true;
}

} // namespace spanbench::ui
