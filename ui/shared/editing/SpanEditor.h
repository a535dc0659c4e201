#pragma once

#include "core/model/SpanDetails.h"
#include "core/project/SpanEditing.h"
#include "core/text/Boundaries.h"

#include <QObject>

#include <array>

namespace spanbench::ui {

class Session;

/// The selection of an EditingPane, and the gestures that act on it. Each gesture is one saved edit, or throws the
/// reason why not. The rules are in core/project/SpanEditing.h.
class SpanEditor : public QObject {
    Q_OBJECT

public:
    SpanEditor(Session& session, QObject* parent);

    /// Another document or target clears the selection. Otherwise it stays, as far as it still exists.
    void setEditable(EditableDocument editable);
    void setSuggestions(SpanList suggestions);
    /// The document that the selection is in.
    const EditableDocument& editable() const { return m_editable; }
    bool hasDocument() const { return !m_editable.target.isNone(); }
    bool canEdit() const { return m_editable.lock.isEmpty(); }
    bool labelsDocuments() const;
    const Boundaries& boundaries(Granularity granularity) const;

    const Selection& selection() const { return m_selection; }
    /// The selected span, else the innermost that holds the selected text.
    std::optional<Span> spanAtSelection() const { return spanAt(m_editable, m_selection); }
    bool isOnSuggestion() const { return m_selection.span && contains(m_editable.suggestions, *m_selection.span); }
    /// Whether it is the editor's document, after asking for it if it was not.
    bool enter(DocumentIndex document);
    /// These do nothing in a document that cannot be entered.
    void selectSpan(DocumentIndex document, const Span& span);
    void selectText(DocumentRange place);

    void applyLabel(LabelId label, bool asSecond = false);
    void askForLabel(bool asSecond = false);
    void applyNamedLabel(const QString& name, bool asSecond);
    /// Moves the selected span's edges, or those of the selected text.
    void resize(DocumentRange place);
    void remove(const Span& span);
    void trim();
    /// Sets some of its details. Null or false removes one.
    void changeDetails(const Span& span, const SpanDetails& changes);
    /// Puts another layer's spans in place of ours.
    void take(Range extent, const SpanList& ours, const SpanList& theirs);
    void acceptSuggestion();
    /// With the suggestions that are left.
    void finish();
    void toggleFinished();
    void restoreOriginal();

signals:
    /// Whoever owns the editor may answer at once with setEditable().
    void documentWanted(spanbench::DocumentIndex document);
    /// After setEditable() or setSuggestions().
    void editableChanged();
    void selectionChanged();
    /// By this editor or anyone else.
    void spansChanged();
    void saved();
    /// The user wants to choose a label for the selection, which can take one.
    void labelWanted(bool asSecond);

private:
    void select(const Selection& selection);
    void dropVanishedSpan();
    void save(const SpanEdit& edit);

    Session& m_session;
    EditableDocument m_editable;
    Selection m_selection;
    mutable std::array<std::unique_ptr<Boundaries>, 3> m_boundaries;
};

} // namespace spanbench::ui
