#include "core/project/SpanEditing.h"

#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/review/DocumentReview.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"

namespace spanbench {

namespace {

bool labelsDocuments(const Ontology& ontology)
{
    return ontology.structure == Structure::WholeDocument;
}

QString describePlace(const EditableDocument& editable, const Ontology& ontology, Range range)
{
    return labelsDocuments(ontology) ? editable.document.title()
                                     : u"“%1”"_s.arg(excerpt(editable.document.text.slice(range), 40));
}

void refuseIfLocked(const EditableDocument& editable)
{
    if (!editable.lock.isEmpty())
        throw Error(Error::Refused, editable.lock);
}

Range rangeToLabel(const EditableDocument& editable, const Ontology& ontology, const Selection& selection)
{
    const Range range = labelsDocuments(ontology) ? editable.document.text.whole() : selection.place.range;
    if (range.isEmpty())
        throw Error(Error::Refused, tr("Select some text first: drag over it, or use the arrow keys."));
    return range;
}

/// Selects the first of the added spans or, with none, the text at `place`.
SpanEdit replacing(const QString& title, const EditableDocument& editable, const Ontology& ontology, Range place,
                   SpanList removed, SpanList added)
{
    refuseIfLocked(editable);
    // The spans as they are stored, so that undo brings back their confidence and unknown keys.
    for (Span& span : removed)
        span = Selection::ofSpan(editable, span).span.value_or(span);
    Selection after = Selection::ofText(editable, labelsDocuments(ontology) ? Range() : place);
    if (!added.empty())
        after = {{editable.document.index, added.front().range()}, added.front()};
    normalize(removed);
    normalize(added);
    Change change = planReplacement(ontology, editable.document, editable.annotation,
                                    without(removed, editable.suggestions), added);
    change.rejected = without(removed, added);
    if (!change.isEmpty() && change.after == State::Untouched)
        change.after = State::Draft;
    return {title, change, after};
}

Change finishing(const EditableDocument& editable, const Ontology& ontology, const SpanList& accepted)
{
    Change change = planReplacement(ontology, editable.document, editable.annotation, {}, accepted);
    change.after = State::Finished;
    return change;
}

Change changeOfState(const EditableDocument& editable, State after)
{
    refuseIfLocked(editable);
    return {0, editable.document.index, editable.annotation.state, after};
}

} // namespace

Selection Selection::ofSpan(const EditableDocument& editable, const Span& span)
{
    // Our own, because a span from elsewhere lacks its confidence and unknown keys.
    Selection selection = ofText(editable, span.range());
    for (const SpanList* spans : {&editable.suggestions, &editable.annotation.spans}) {
        if (const auto own = std::lower_bound(spans->begin(), spans->end(), span); own != spans->end() && *own == span)
            selection.span = *own;
    }
    return selection;
}

Selection Selection::ofText(const EditableDocument& editable, Range range)
{
    return {{editable.document.index, range.isEmpty() ? Range() : range}};
}

std::optional<Span> spanAt(const EditableDocument& editable, const Selection& selection)
{
    const Range range = selection.place.range;
    if (selection.span || range.isEmpty())
        return selection.span;
    std::optional<Span> innermost;
    for (const SpanList* spans : {&editable.annotation.spans, &editable.suggestions}) {
        for (const Span& span : *spans) {
            if (span.start > range.start)
                break;
            if (span.end >= range.end && (!innermost || span.range().length() < innermost->range().length()))
                innermost = span;
        }
    }
    return innermost;
}

void checkCanLabel(const EditableDocument& editable, const Ontology& ontology, const Selection& selection)
{
    refuseIfLocked(editable);
    rangeToLabel(editable, ontology, selection);
}

SpanEdit planLabel(const EditableDocument& editable, const Ontology& ontology, const Selection& selection,
                   LabelId label, bool asSecond)
{
    const Range range = rangeToLabel(editable, ontology, selection);
    const Span span{range.start, range.end, label};
    if (contains(editable.annotation.spans, span))
        return labelsDocuments(ontology) ? planRemoval(editable, ontology, selection, span)
                                         : SpanEdit{.selection = Selection::ofSpan(editable, span)};

    // A whole document's label is on while it is suggested, so its key turns it off.
    if (contains(editable.suggestions, span))
        return labelsDocuments(ontology) ? planRemoval(editable, ontology, selection, span)
                                         : planAccepting(editable, ontology, Selection::ofSpan(editable, span));
    const QString place = describePlace(editable, ontology, range);
    const QString& name = ontology.label(label).name;
    const std::optional<Span> old = spanAt(editable, selection);
    if (asSecond || labelsDocuments(ontology) || !old || old->range() != range) {
        // Where spans cannot overlap, drawing over one means that it was wrong.
        const bool replaces = ontology.structure == Structure::Flat && !asSecond;
        return replacing(tr("label %1 as %2").arg(place, name), editable, ontology, range,
                         replaces ? overlapping(editable.annotation.spans, range) : SpanList(), {span});
    }
    Span relabelled = *old;
    relabelled.label = label;
    return replacing(tr("relabel %1 as %2").arg(place, name), editable, ontology, range, {*old}, {relabelled});
}

SpanEdit planNamedLabel(const Project& project, const EditableDocument& editable, const Selection& selection,
                        const QString& name, bool asSecond)
{
    const Ontology before = project.dataset(editable.dataset).ontology;
    Ontology after = before;
    const LabelId label = after.findOrAdd(name);
    SpanEdit edit = planLabel(editable, after, selection, label, asSecond);
    if (!before.find(name))
        edit.ontology = {editable.dataset, before, after};
    return edit;
}

SpanEdit planResize(const EditableDocument& editable, const Ontology& ontology, const Span& span, Range range)
{
    if (labelsDocuments(ontology))
        throw Error(Error::Refused,
                    tr("In this ontology a label belongs to the whole document, so it has no edges to move."));
    Span moved = span;
    moved.start = range.start;
    moved.end = range.end;
    const QString place = describePlace(editable, ontology, range);
    // One step of an edge must not make the span vanish into its twin.
    if (moved != span && contains(editable.annotation.spans, moved))
        throw Error(Error::Refused, tr("%1 has this label already.").arg(place));
    return replacing(tr("change %1 to %2").arg(describePlace(editable, ontology, span.range()), place), editable,
                     ontology, range, {span}, {moved});
}

SpanEdit planTrim(const EditableDocument& editable, const Ontology& ontology, const Selection& selection)
{
    const Range trimmed = editable.document.text.trimmed(selection.place.range);
    if (!selection.span || trimmed == selection.place.range || trimmed.isEmpty())
        throw Error(Error::Refused, tr("Trimming needs a selected span with text, and with white space at an edge."));
    return planResize(editable, ontology, *selection.span, trimmed);
}

SpanEdit planRemoval(const EditableDocument& editable, const Ontology& ontology, const Selection& selection,
                     const Span& span)
{
    const QString title = contains(editable.suggestions, span) ? tr("reject %1 for %2") : tr("remove %1 from %2");
    return replacing(title.arg(ontology.label(span.label).name, describePlace(editable, ontology, span.range())),
                     editable, ontology, selection.place.range, {span}, {});
}

SpanEdit planTaking(const EditableDocument& editable, const Ontology& ontology, Range extent, const SpanList& ours,
                    const SpanList& theirs)
{

    return replacing(tr("take the prediction for “%1”").arg(excerpt(editable.document.text.slice(extent), 40)),
                     editable, ontology, extent, ours, theirs);
}

SpanEdit planAccepting(const EditableDocument& editable, const Ontology& ontology, const Selection& selection)
{
    const std::optional<Span> span = spanAt(editable, selection);
    if (!span || !contains(editable.suggestions, *span))
        throw Error(Error::Refused, tr("Select a suggestion first."));
    return replacing(
        tr("accept %1 as %2").arg(describePlace(editable, ontology, span->range()), ontology.label(span->label).name),
        editable, ontology, span->range(), {}, {*span});
}

SpanEdit planFinishing(const EditableDocument& editable, const Ontology& ontology)
{
    if (editable.annotation.state == State::Finished)
        return {};
    refuseIfLocked(editable);
    return {tr("mark %1 as finished").arg(editable.document.title()),
            finishing(editable, ontology, editable.suggestions)};
}

SpanEdit planToggleFinished(const EditableDocument& editable)
{
    const bool finish = editable.annotation.state != State::Finished;
    return {(finish ? tr("mark %1 as finished") : tr("mark %1 as a draft")).arg(editable.document.title()),
            changeOfState(editable, finish ? State::Finished : State::Draft)};
}

SpanEdit planRestore(const Project& project, const EditableDocument& editable)
{
    const auto original = store::original(databaseOf(project), editable.target.layer, editable.document.index);
    if (!original)
        throw Error(Error::Refused, tr("This document is as it was imported."));
    Change change = changeOfState(editable, original->state);
    change.removed = editable.annotation.spans;
    change.added = original->spans;
    return {tr("restore %1 as imported").arg(editable.document.title()), change};
}

Changes finishDocuments(Project& project, const EditTarget& target, const std::map<DocumentIndex, SpanList>& documents)
{
    if (const QString lock = project.layer(target.layer).editLock(target.editor); !lock.isEmpty())
        throw Error(Error::Refused, lock);
    return commitPlanned(project, [&] {
        Edit edit;
        const Ontology ontology = project.dataset(project.layer(target.layer).dataset).ontology;
        for (const auto& [document, accepted] : documents) {
            const EditableDocument editable = editableLayer(project, target.layer, document, target.editor);
            if (editable.lock.isEmpty() && editable.annotation.state != State::Finished)
                edit.changes.emplace_back(finishing(editable, ontology, accepted)).layer = target.layer;
        }
        edit.title = tr("mark %1 as finished").arg(countedDocuments(std::ssize(edit.changes)));
        return edit;
    });
}

Changes saveSpanEdit(Project& project, const EditableDocument& editable, const SpanEdit& edit)
{
    if (edit.change.isEmpty())
        return {};
    Edit whole{.title = edit.title, .ontology = edit.ontology};
    if (editable.target.verdictOf == 0) {
        whole.changes.emplace_back(edit.change).layer = editable.target.layer;
        return commitEdit(project, whole);
    }
    DocumentReview review = loadReview(databaseOf(project), editable.round, editable.document.index);
    if (united(review.verdict(), editable.reading) != editable.annotation.spans)
        throw Error(Error::Conflict,
                    tr("The rulings on this document were changed elsewhere in the meantime. Look at it again."));
    const Dispute* dispute = editable.reading.empty() ? nullptr : review.disputeAt(editable.dispute);
    if (dispute && !overlapping(united(edit.change.removed, edit.change.added), dispute->extent).empty())
        rule(review, *dispute, editable.reading);
    amend(review, edit.change.removed, edit.change.added, editable.dispute);
    whole.decisions = {changeOf(editable.round, review)};
    return commitEdit(project, whole);
}

} // namespace spanbench
