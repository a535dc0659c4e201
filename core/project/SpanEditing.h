#pragma once

#include "core/model/Edit.h"
#include "core/model/Position.h"
#include "core/project/EditableDocument.h"

namespace spanbench {

/// What an editor has selected: one of the document's spans or suggestions, or a stretch of its text.
struct Selection {
    DocumentRange place;
    std::optional<Span> span;

    /// As text, if the document has no such span.
    static Selection ofSpan(const EditableDocument& editable, const Span& span);
    static Selection ofText(const EditableDocument& editable, Range range);
};

/// The selected span, else the innermost that holds the selected text.
std::optional<Span> spanAt(const EditableDocument& editable, const Selection& selection);

/// What one gesture does. Its change is empty where it only moves the selection.
struct SpanEdit {
    QString title;
    Change change;
    /// What is selected afterwards; unset, the selection stays.
    std::optional<Selection> selection;
    /// For a label that the gesture brings into being.
    std::optional<OntologyChange> ontology;
};

// These plan without writing. Each throws Error::Refused, with the reason, where a rule forbids the gesture.

/// Throws unless a label could be given to the selection.
void checkCanLabel(const EditableDocument& editable, const Ontology& ontology, const Selection& selection);
/// Labels text, relabels a span, or toggles a whole document's label. `asSecond` keeps the label that is there.
SpanEdit planLabel(const EditableDocument& editable, const Ontology& ontology, const Selection& selection,
                   LabelId label, bool asSecond);
/// The same by name. A label that the ontology lacks is added, in the same step of undo.
SpanEdit planNamedLabel(const Project& project, const EditableDocument& editable, const Selection& selection,
                        const QString& name, bool asSecond);
SpanEdit planResize(const EditableDocument& editable, const Ontology& ontology, const Span& span, Range range);
SpanEdit planTrim(const EditableDocument& editable, const Ontology& ontology, const Selection& selection);
SpanEdit planRemoval(const EditableDocument& editable, const Ontology& ontology, const Selection& selection,
                     const Span& span);
/// Puts another layer's spans in place of ours, where the two differ within `extent`. See suggestedBy().
SpanEdit planTaking(const EditableDocument& editable, const Ontology& ontology, Range extent, const SpanList& ours,
                    const SpanList& theirs);
SpanEdit planAccepting(const EditableDocument& editable, const Ontology& ontology, const Selection& selection);
/// Accepts the suggestions that are left, too.
SpanEdit planFinishing(const EditableDocument& editable, const Ontology& ontology);
SpanEdit planToggleFinished(const EditableDocument& editable);
SpanEdit planRestore(const Project& project, const EditableDocument& editable);

/// In a layer, each with the suggestions that are accepted there, as one step of undo. Those that are finished already
/// or are locked stay as they are.
Changes finishDocuments(Project& project, const EditTarget& target, const std::map<DocumentIndex, SpanList>& documents);

/// One step of undo. Throws Error::Conflict if the spans were changed elsewhere since `editable` was read.
Changes saveSpanEdit(Project& project, const EditableDocument& editable, const SpanEdit& edit);

} // namespace spanbench
