#include "ui/shared/editing/DetailKeys.h"

#include "core/base/Strings.h"
#include "ui/foundation/Actions.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/DetailPopup.h"
#include "ui/shared/editing/SpanEditor.h"

namespace spanbench::ui {

DetailKeys::DetailKeys(const Session& session, Actions& actions, SpanEditor& editor, QWidget* scope,
                       std::function<QRect()> reveal)
    : QObject(&editor), m_session(session), m_actions(actions), m_editor(editor), m_scope(scope),
      m_reveal(std::move(reveal))
{
    actions.handleAll(this, scope,
                      {{"span.unsure", [this] { toggleUnsure(); }}, {"span.details", [this] { openPopup(); }}});
}

Span DetailKeys::selectSpan()
{
    const EditableDocument& editable = m_editor.editable();
    if (!m_editor.canEdit())
        throw Error(Error::Refused, editable.lock);
    const std::optional<Span> span = m_editor.spanAtSelection();
    if (!span)
        throw Error(Error::Refused, tr("Select a span of “%1” first: click it, or press %2.")
                                        .arg(editable.owner, keyText(m_actions["go.nextSpan"])));
    m_editor.selectSpan(editable.document.index, *span);
    return *span;
}

void DetailKeys::toggleUnsure()
{
    const Span span = selectSpan();
    m_editor.changeDetails(span, {{unsureName, detailOf(span, unsureName).is_null()}});
}

void DetailKeys::openPopup()
{
    const Span span = selectSpan();
    const Document document = m_editor.editable().document;
    const auto save = [this, span, index = document.index,
                       target = m_editor.editable().target](const SpanDetails& changes) {
        if (m_editor.editable().document.index != index || m_editor.editable().target != target)
            throw Error(Error::Conflict, tr("This span was changed or removed in the meantime."));
        m_editor.changeDetails(span, changes);
    };
    auto* popup =
        new DetailPopup(m_scope, m_session.ontology(), span, excerpt(document.text.slice(span.range()), 30), save);
    popup->showBeside(m_reveal());
}

} // namespace spanbench::ui
