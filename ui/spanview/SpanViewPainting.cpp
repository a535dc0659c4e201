#include "ui/foundation/Theme.h"
#include "ui/spanview/Gutter.h"
#include "ui/spanview/SpanView.h"

#include <QPainter>

namespace spanbench::ui {

void SpanView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().page);
    if (m_isPage && m_document >= 0)
        paintDocuments(painter);
    for (int pane = 1; pane < m_flow.paneCount(); ++pane)
        painter.fillRect(paneLeft(pane), 0, 1, viewport()->height(), theme().line);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int pane = 0; pane < m_flow.paneCount(); ++pane) {
        painter.save();
        painter.setClipRect(paneLeft(pane), 0, paneLeft(pane + 1) - paneLeft(pane), viewport()->height());
        paintPane(painter, pane);
        painter.restore();
    }
    const ViewMetrics& metrics = m_flow.metrics();
    for (const KeyTag& tag : m_tags) {
        if (const QRect box = rectOfPlace(0, tag.place); !box.isEmpty())
            paintKeyTag(painter,
                        tag.beforeLine ? QPoint(textLeft(0) - metrics.laneHeight - 1,
                                                box.center().y() - metrics.laneHeight / 2 + 1)
                                       : QPoint(box.left(), box.bottom() - 1),
                        tag.key, metrics);
    }
}

void SpanView::paintDocuments(QPainter& painter)
{
    constexpr int air = 3;
    const Document* above = nullptr;
    forEachBlockInSight([&](Place block, int y) {
        const PageDocument& content = m_flow.entry(block.row).content;
        const Document& document = content.document;
        const QRect box(0, y - air, viewport()->width(), m_flow.heightOf(block));
        if (block.row == m_row && m_flow.rowCount() > 1) {
            painter.fillRect(box, withAlpha(theme().accent, theme().dark ? 0.1 : 0.05));
            painter.fillRect(0, box.top(), 3, box.height(), theme().accent);
        }
        // Lines of one text run on, and anything else is set apart.
        if (above && above != &document &&
            (document.group.isEmpty() || document.group != above->group || document.index != above->index + 1))
            painter.fillRect(0, box.top(), box.width(), 1, withAlpha(theme().line, 0.7));
        if (std::exchange(above, &document) == &document)
            return;
        // Of a long document, the id stays in sight.
        const int height = m_flow.metrics().textHeight;
        const bool endsSoon = block.block + 1 == m_flow.entry(block.row).flow.blockCount();
        const int top = std::max(y, endsSoon ? std::min(topMargin, box.bottom() - height) : topMargin);
        painter.setRenderHint(QPainter::Antialiasing);
        paintGutter(painter, {0, top, m_gutter, height}, content, block.row == m_row, m_flow.metrics());
        painter.setRenderHint(QPainter::Antialiasing, false);
    });
}

void SpanView::paintPane(QPainter& painter, int pane)
{
    const Pane& state = m_panes[pane];
    const int height = viewport()->height();
    const int width = paneLeft(pane + 1) - paneLeft(pane) - 2 * sideMargin;
    const auto say = [&](const QRect& box, int alignment, const QString& words) {
        painter.setFont(parentWidget()->font());
        painter.setPen(theme().muted);
        painter.drawText(box, alignment, words);
    };
    if (!state.placeholder.isEmpty())
        return say({textLeft(pane) + sideMargin, 0, width - 2 * sideMargin, height}, Qt::AlignCenter | Qt::TextWordWrap,
                   state.placeholder);
    forEachBlockInSight([&](Place block, int y) {
        const PageDocument& content = m_flow.entry(block.row).content;
        painter.setTransform(QTransform::fromTranslate(textLeft(pane), y));
        if (const QString note = content.notes.value(pane); !note.isEmpty())
            return say({0, 0, width, m_flow.metrics().textHeight}, Qt::AlignVCenter,
                       block.block == 0 ? note : QString());
        Highlight highlight = block.row == m_row ? state.highlight : Highlight();
        highlight.hovered = state.hovered.document == m_flow.documentAt(block.row) ? state.hovered.range : Range();
        highlight.hits = content.hits;
        highlight.dimmed = content.dimmed;
        const BlockLayout& layout = m_flow.layout(block);
        for (int line = layout.lineAtY(-y); line <= layout.lineAtY(height - y); ++line)
            paintLine(painter, layout, line, pane, highlight, m_flow.ontology(), m_flow.metrics());
    });
}

} // namespace spanbench::ui
