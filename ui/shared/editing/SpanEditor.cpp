#include "ui/shared/editing/SpanEditor.h"

#include "core/project/DetailEditing.h"
#include "ui/session/Session.h"

namespace spanbench::ui {

SpanEditor::SpanEditor(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    session.whenChanged(this, [this](const Changes& changes) {
        if (!catchUp(m_editable, m_session.project(), changes))
            return;
        m_editable.suggestions = without(m_editable.suggestions, m_editable.annotation.spans);
        dropVanishedSpan();
        emit spansChanged();
    });
}

void SpanEditor::setEditable(EditableDocument editable)
{
    const bool same = editable.target == m_editable.target && editable.document.index == m_editable.document.index;
    if (same)
        editable.suggestions = without(m_editable.suggestions, editable.annotation.spans);
    m_editable = std::move(editable);
    if (same) {
        dropVanishedSpan();
    } else {
        m_boundaries = {};
        m_selection = Selection::ofText(m_editable, {});
    }
    emit editableChanged();
}

void SpanEditor::setSuggestions(SpanList suggestions)
{
    m_editable.suggestions = std::move(suggestions);
    dropVanishedSpan();
    emit editableChanged();
}

void SpanEditor::dropVanishedSpan()
{
    if (m_selection.span)
        m_selection = Selection::ofSpan(m_editable, *m_selection.span);
}

bool SpanEditor::labelsDocuments() const
{
    return m_session.ontology().structure == Structure::WholeDocument;
}

const Boundaries& SpanEditor::boundaries(Granularity granularity) const
{
    auto& made = m_boundaries.at(size_t(granularity));
    if (!made)
        made = std::make_unique<Boundaries>(m_editable.document.text, granularity);
    return *made;
}

void SpanEditor::selectSpan(DocumentIndex document, const Span& span)
{
    select({{document, span.range()}, span});
}

void SpanEditor::selectText(DocumentRange place)
{
    select({place});
}

bool SpanEditor::enter(DocumentIndex document)
{
    if (document != m_editable.document.index && document >= 0)
        emit documentWanted(document);
    return document == m_editable.document.index;
}

void SpanEditor::select(const Selection& selection)
{
    if (!enter(selection.place.document))
        return;
    m_selection = selection.span ? Selection::ofSpan(m_editable, *selection.span)
                                 : Selection::ofText(m_editable, selection.place.range);
    emit selectionChanged();
}

void SpanEditor::applyLabel(LabelId label, bool asSecond)
{
    save(planLabel(m_editable, m_session.ontology(), m_selection, label, asSecond));
}

void SpanEditor::askForLabel(bool asSecond)
{
    checkCanLabel(m_editable, m_session.ontology(), m_selection);
    emit labelWanted(asSecond);
}

void SpanEditor::applyNamedLabel(const QString& name, bool asSecond)
{
    save(planNamedLabel(m_session.project(), m_editable, m_selection, name, asSecond));
}

void SpanEditor::resize(DocumentRange place)
{
    if (m_selection.span && place.document == m_selection.place.document)
        save(planResize(m_editable, m_session.ontology(), *m_selection.span, place.range));
    else
        selectText(place);
}

void SpanEditor::remove(const Span& span)
{
    save(planRemoval(m_editable, m_session.ontology(), m_selection, span));
}

void SpanEditor::trim()
{
    save(planTrim(m_editable, m_session.ontology(), m_selection));
}

void SpanEditor::changeDetails(const Span& span, const SpanDetails& changes)
{
    save(planDetails(m_editable, span, changes));
}

void SpanEditor::take(Range extent, const SpanList& ours, const SpanList& theirs)
{
    save(planTaking(m_editable, m_session.ontology(), extent, ours, theirs));
}

void SpanEditor::acceptSuggestion()
{
    save(planAccepting(m_editable, m_session.ontology(), m_selection));
}

void SpanEditor::finish()
{
    if (hasDocument())
        save(planFinishing(m_editable, m_session.ontology()));
}

void SpanEditor::toggleFinished()
{
    if (hasDocument())
        save(planToggleFinished(m_editable));
}

void SpanEditor::restoreOriginal()
{
    if (hasDocument())
        save(planRestore(m_session.project(), m_editable));
}

void SpanEditor::save(const SpanEdit& edit)
{
    if (!edit.change.isEmpty()) {
        const auto changes = attempt([&] { return saveSpanEdit(m_session.project(), m_editable, edit); });
        if (!changes) {
            // The cause may be a change by someone else, which the user should now see.
            m_session.announce(anyChangeTo(m_editable));
            throw changes.failure().reworded(tr("The edit was not saved. %1").arg(changes.error()));
        }
        m_session.announce(*changes);
        emit saved();
    }
    if (edit.selection)
        select(*edit.selection);
}

} // namespace spanbench::ui
