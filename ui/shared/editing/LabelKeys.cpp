#include "ui/shared/editing/LabelKeys.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/spanview/SpanView.h"

#include "core/project/ChoosingLabels.h"
#include "ui/foundation/Actions.h"

#include <QScreen>

namespace spanbench::ui {

LabelKeys::LabelKeys(const Session& session, Actions& actions, SpanEditor& editor, SpanView& view, QWidget* scope)
    : QObject(&view), m_session(session), m_actions(actions), m_editor(editor), m_view(view), m_scope(scope)
{
    actions.handleAll(this, scope, {{"span.label", [this] { m_editor.askForLabel(); }}, {"span.addLabel", [this] {
                                                                                             m_editor.askForLabel(true);
                                                                                         }}});
    on(&editor, &SpanEditor::labelWanted, this, &LabelKeys::openPicker);
    session.whenCatalogChanges(this, Session::Labels, [this] { bindKeys(); });
    bindKeys();
}

void LabelKeys::bindKeys()
{
    for (QAction* action : std::exchange(m_bound, {})) {
        m_scope->removeAction(action);
        action->deleteLater();
    }
    const auto keys = labelKeys(m_session.ontology(), m_actions);
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        auto* action = new QAction(this);
        action->setShortcut(strokesOf(*key));
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
        on(action, &QAction::triggered, this, [this, label = key.key()] { m_editor.applyLabel(label); });
        m_bound << action;
    }
    m_scope->addActions(m_bound);
}

QRect LabelKeys::linesToRead(Range range)
{
    const auto linesOf = [this, visible = m_view.visibleRange()](Range part) {
        const Range seen{std::max(part.start, visible.start), std::min(part.end, visible.end)};
        return seen.isEmpty() ? QRect() : m_view.rectOf(0, seen) | m_view.rectOf(0, {seen.end - 1, seen.end});
    };
    const QRect selected = linesOf(range);
    if (selected.isEmpty())
        return {m_view.viewport()->mapToGlobal(QPoint(16, 16)), QSize(1, 1)};
    QRect lines = selected | linesOf(m_editor.boundaries(Granularity::Sentence).snapped(range));
    // Otherwise the list would have no room on either side.
    if (lines.height() > m_view.screen()->availableGeometry().height() / 2)
        lines = selected;
    lines.setLeft(selected.left());
    // With the labels under the last line.
    lines.setBottom(lines.bottom() + m_view.fontMetrics().height());
    return {m_view.viewport()->mapToGlobal(lines.topLeft()), lines.size()};
}

void LabelKeys::openPicker(bool asSecond)
{
    const Ontology& ontology = m_session.ontology();
    const Text& text = m_editor.editable().document.text;
    const Range range = m_editor.labelsDocuments() ? text.whole() : m_editor.selection().place.range;
    if (!range.overlaps(m_view.visibleRange()))
        m_view.ensureVisible(range);
    const LabelUsage usage = labelUsage(m_session.project(), m_editor.editable(), range);
    const auto* picker = new LabelPicker(
        m_scope, {ontology, labelKeys(ontology, m_actions), likelyLabels(ontology, text, range, usage), usage.recent},
        linesToRead(range));
    on(picker, &LabelPicker::chosen, this, [this, asSecond](const QString& name) {
        m_view.setFocus();
        m_editor.applyNamedLabel(name, asSecond);
    });
}

} // namespace spanbench::ui
