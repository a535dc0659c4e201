#include "ui/spanview/SpanViewAccess.h"

#include "ui/spanview/SpanView.h"

#include <QAccessibleWidget>

#include <algorithm>

namespace spanbench::ui {
namespace {

/// Screen readers count in UTF-16.
std::pair<int, int> selectedUnits(SpanView& view)
{
    const Range range = selectedRange(view.highlight(0));
    const int length = view.text().length();
    return {view.text().toUtf16(std::min(range.start, length)).index,
            view.text().toUtf16(std::min(range.end, length)).index};
}

class AccessibleSpanView : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessibleSpanView(SpanView* view) : QAccessibleWidget(view, QAccessible::EditableText), m_view(*view) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface*>(this)
                                                  : QAccessibleWidget::interface_cast(type);
    }

    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.readOnly = state.multiLine = state.selectableText = true;
        return state;
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Value)
            return m_view.text().string();
        return kind == QAccessible::Description ? describeSpans() : QAccessibleWidget::text(kind);
    }

    QString text(int start, int end) const override { return m_view.text().string().mid(start, end - start); }
    int characterCount() const override { return int(m_view.text().string().size()); }
    int cursorPosition() const override { return selectedUnits(m_view).first; }
    int selectionCount() const override { return selectedRange(m_view.highlight(0)).isEmpty() ? 0 : 1; }
    void selection(int /*index*/, int* start, int* end) const override
    {
        std::tie(*start, *end) = selectedUnits(m_view);
    }
    void setSelection(int /*index*/, int start, int end) override
    {
        emit m_view.selectionWanted({offsetOf(start), offsetOf(end)});
    }
    void addSelection(int start, int end) override { setSelection(0, start, end); }
    void removeSelection(int /*index*/) override { setSelection(0, 0, 0); }
    void setCursorPosition(int position) override { setSelection(0, position, position + 1); }
    void scrollToSubstring(int start, int end) override { m_view.ensureVisible({offsetOf(start), offsetOf(end)}); }

    QRect characterRect(int unit) const override
    {
        const QRect box = m_view.rectOf(0, Range{offsetOf(unit), offsetOf(unit) + 1});
        return box.isEmpty() ? box : box.translated(m_view.viewport()->mapToGlobal(QPoint()));
    }

    int offsetAtPoint(const QPoint& point) const override
    {
        const SpanView::Hit hit = m_view.hitTest(m_view.viewport()->mapFromGlobal(point));
        return hit.onText && hit.position.document == m_view.document()
                   ? m_view.text().toUtf16(hit.position.offset).index
                   : -1;
    }

    QString attributes(int unit, int* start, int* end) const override
    {
        const int offset = offsetOf(unit);
        const std::vector<Mark> marks = m_view.marksIn({m_view.document(), {offset, offset + 1}});
        const Range range =
            marks.empty() ? Range{offset, std::min(offset + 1, m_view.text().length())} : marks.back().range;
        *start = m_view.text().toUtf16(range.start).index;
        *end = m_view.text().toUtf16(range.end).index;
        return marks.empty() ? QString() : u"text-underline-style:solid;"_s;
    }

private:
    int offsetOf(int unit) const { return m_view.text().fromUtf16({std::clamp(unit, 0, characterCount())}); }

    /// Those at the selection, or without one those in sight.
    QString describeSpans() const
    {
        const Range selected = selectedRange(m_view.highlight(0));
        QStringList spans;
        for (const Mark& mark :
             m_view.marksIn({m_view.document(), selected.isEmpty() ? m_view.visibleRange() : selected}))
            spans << excerpt(m_view.text().slice(mark.range)) + u": "_s + m_view.ontology().label(mark.label).name +
                         (mark.details ? u", "_s + mark.details->description : QString());
        return spans.join(u"; "_s);
    }

    SpanView& m_view;
};

} // namespace

void installSpanViewAccess()
{
    QAccessible::installFactory([](const QString& /*name*/, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<SpanView*>(object);
        return view ? new AccessibleSpanView(view) : nullptr;
    });
}

void announceText(SpanView& view)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleValueChangeEvent event(&view, view.text().string());
    QAccessible::updateAccessibility(&event);
}

void announceSelection(SpanView& view)
{
    if (!QAccessible::isActive())
        return;
    const auto [start, end] = selectedUnits(view);
    QAccessibleTextSelectionEvent selection(&view, start, end);
    QAccessible::updateAccessibility(&selection);
    QAccessibleEvent spans(&view, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&spans);
}

Range selectedRange(const Highlight& highlight)
{
    return highlight.outlined.empty() ? highlight.selection : highlight.outlined.front().range();
}

} // namespace spanbench::ui
