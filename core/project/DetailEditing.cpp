#include "core/project/DetailEditing.h"

#include "core/base/Strings.h"
#include "core/model/OntologyMerge.h"
#include "core/project/DatasetEditing.h"

#include <algorithm>

namespace spanbench {
namespace {

QString titleOfDetails(const SpanDetails& changes, const QString& place)
{
    if (changes.size() == 1 && changes.contains(unsureName))
        return (changes.at(unsureName).is_null() ? tr("mark “%1” as sure") : tr("mark “%1” as unsure")).arg(place);
    return tr("change the note or attributes of “%1”").arg(place);
}

void checkAttributes(const QList<Attribute>& attributes)
{
    QSet<QString> names;
    for (const Attribute& attribute : attributes) {
        if (attribute.name.trimmed().isEmpty() || names.contains(attribute.name))
            throw Error(Error::Refused, tr("Attribute %1 needs a name that no other has.").arg(names.size() + 1));
        if (attribute.type == Attribute::Choice && attribute.choices.isEmpty())
            throw Error(Error::Refused, tr("“%1” is a choice, so list what can be chosen.").arg(attribute.name));
        names << attribute.name;
    }
}

} // namespace

SpanEdit planDetails(const EditableDocument& editable, const Span& span, const SpanDetails& changes)
{
    if (!editable.lock.isEmpty())
        throw Error(Error::Refused, editable.lock);
    const std::optional<Span> before = Selection::ofSpan(editable, span).span;
    if (!before)
        throw Error(Error::Conflict, tr("This span was changed or removed in the meantime."));
    Span after = *before;
    changeDetails(after, changes);
    if (detailsOf(after) == detailsOf(*before))
        return {};
    const State state = editable.annotation.state;
    return {
        titleOfDetails(changes, excerpt(editable.document.text.slice(span.range()), 40)),
        {0, editable.document.index, state, stateAfterEdit(state), without({*before}, editable.suggestions), {after}},
        Selection{{editable.document.index, span.range()}, after}};
}

Changes changeAttributes(Project& project, DatasetId dataset, const QList<Attribute>& before,
                         const QList<Attribute>& after)
{
    checkAttributes(after);
    if (before == after)
        return {};
    return changeOntology(project, dataset, tr("change the attributes"), [&](Ontology& ontology) {
        Ontology from = ontology;
        Ontology to = ontology;
        from.attributes = before;
        to.attributes = after;
        const MergedOntology merged = applyStep(ontology, from, to);
        for (const FileDifference& difference : merged.differences) {
            if (difference.kind == FileDifference::Conflict)
                throw Error(Error::Conflict, tr("%1 was changed elsewhere in the meantime.").arg(difference.subject));
        }
        ontology = merged.ontology;
    });
}

} // namespace spanbench
