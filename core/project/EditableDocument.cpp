#include "core/project/EditableDocument.h"

#include "core/model/Suggestion.h"
#include "core/project/StoreAccess.h"
#include "core/review/DocumentReview.h"
#include "core/review/Values.h"
#include "core/store/Documents.h"
#include "core/store/Rejections.h"
#include "core/store/Rounds.h"

namespace spanbench {

namespace {

void readLock(EditableDocument& editable, Database& db, const Layer& layer)
{
    editable.owner = layer.name;
    editable.lock = layer.editLock(editable.target.editor);
    if (editable.target.editor != EditedBy::ItsAnnotator)
        return;
    editable.sharedVerdict = store::sharedVerdict(db, editable.round.id, layer.id, editable.document.index);
    if (editable.sharedVerdict)
        editable.lock = tr("The judge has shared the rulings on this document, so your spans stay as they were.");
}

} // namespace

EditableDocument editableLayer(const Project& project, LayerId layer, DocumentIndex document, EditedBy editor)
{
    if (layer == 0 || document < 0)
        return {};
    const Layer source = project.layer(layer);
    EditableDocument editable{.target = {layer, editor},
                              .dataset = source.dataset,
                              .document = project.document(source.dataset, document),
                              .annotation = project.annotation(layer, document)};
    if (source.inRound)
        editable.round = project.round(store::roundOfMember(databaseOf(project), layer));
    readLock(editable, databaseOf(project), source);
    return editable;
}

EditableDocument editableVerdict(const Round& round, const DocumentReview& review, Range dispute,
                                 const SpanList& reading)
{
    return {.target = {.verdictOf = round.id},
            .dataset = round.dataset,
            .round = round,
            .owner = tr("the rulings"),
            .document = review.document,
            .annotation = {State::Finished, withValues(review, united(review.verdict(), reading))},
            .lock = review.counts()      ? QString()
                    : review.calibration ? tr("This is a calibration document, whose answer is the expert's.")
                                         : tr("Two annotators must finish a document before it can be ruled on."),
            .dispute = dispute,
            .reading = reading};
}

bool catchUp(EditableDocument& editable, const Project& project, const Changes& changes)
{
    const LayerId layer = editable.target.layer;
    const DocumentIndex document = editable.document.index;
    if (layer == 0 || !changes.touches(layer, document))
        return false;
    if (const Change* change = changes.onlyChangeIn(layer, document); change && fits(*change, editable.annotation))
        applyChange(editable.annotation, *change);
    else
        editable.annotation = project.annotation(layer, document);
    readLock(editable, databaseOf(project), project.layer(layer));
    return true;
}

SpanList suggestionsLeft(const Project& project, const Ontology& ontology, const EditableDocument& editable,
                         SpanList offered)
{
    if (offered.empty() || editable.annotation.state == State::Finished || !editable.lock.isEmpty())
        return {};
    // How sure a model was says nothing about a span that a person has accepted.
    for (Span& span : offered)
        span.confidence.reset();
    // A label may have been removed since.
    std::erase_if(offered,
                  [&](const Span& span) { return std::ranges::count(ontology.labels(), span.label, &Label::id) == 0; });
    return openSuggestions(ontology, std::move(offered), editable.annotation.spans,
                           store::rejectedSpans(databaseOf(project), editable.target.layer, editable.document.index));
}

Changes anyChangeTo(const EditableDocument& editable)
{
    Changes changes;
    if (editable.target.verdictOf != 0)
        changes.reviews[editable.target.verdictOf] = {editable.document.index};
    else
        changes.addDocuments(editable.target.layer, {editable.document.index});
    return changes;
}

std::vector<DocumentIndex> documentsAround(const Project& project, const Dataset& dataset, const Document& document,
                                           int count)
{
    std::vector<DocumentIndex> around{document.index};
    const std::string group = document.group.toStdString();
    for (const int direction : {-1, 1}) {
        for (DocumentIndex index = document.index + direction;
             !group.empty() && std::abs(index - document.index) <= count && index >= 0 &&
             index < dataset.documentCount && store::documentGroup(databaseOf(project), dataset.id, index) == group;
             index += direction) {
            if (!project.isRemoved(dataset.id, index))
                around.push_back(index);
        }
    }
    std::ranges::sort(around);
    return around;
}

} // namespace spanbench
