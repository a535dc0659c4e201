#include "ui/shared/editing/LabelKeys.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/spanview/SpanView.h"

#include "ui/foundation/Actions.h"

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
        action->setShortcut(*key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
        on(action, &QAction::triggered, this, [this, label = key.key()] { m_editor.applyLabel(label); });
        m_bound << action;
    }
    m_scope->addActions(m_bound);
}

void LabelKeys::openPicker(bool asSecond)
{
    const Range range = m_editor.selection().place.range;
    const int last = std::max(0, range.end - 1);
    if (!range.overlaps(m_view.visibleRange()))
        m_view.ensureVisible(range);
    QRect anchor = m_view.rectOf(0, range).united(m_view.rectOf(0, {last, last + 1}));
    anchor = anchor.isEmpty() ? QRect(16, 16, 1, 1) : anchor;
    const auto* picker = new LabelPicker(m_scope, m_session.ontology(), labelKeys(m_session.ontology(), m_actions),
                                         {m_view.viewport()->mapToGlobal(anchor.topLeft()), anchor.size()});
    on(picker, &LabelPicker::chosen, this, [this, asSecond](const QString& name) {
        m_view.setFocus();
        m_editor.applyNamedLabel(name, asSecond);
    });
}

} // namespace spanbench::ui
