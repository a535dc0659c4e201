#include "core/model/Change.h"

#include "core/base/Json.h"
#include "core/base/Splice.h"
#include "core/model/SpanDetails.h"

#include <algorithm>

namespace spanbench {
namespace {

QString describe(const Span& span, const Ontology& ontology, const Text& text)
{
    return u"“%1” (%2)"_s.arg(excerpt(text.slice(span.range()), 40), ontology.label(span.label).name);
}

/// How a span was agreed on says nothing about an edited one.
void dropProvenance(Span& span)
{
    Json members = span.extra.contains("provenance") ? parseJson(viewOf('{' + span.extra + '}')) : Json();
    if (members.is_object() && members.erase("provenance") > 0)
        span.extra = QByteArray::fromStdString(dumpJson(members)).sliced(1).chopped(1);
}

/// A span that takes another's place takes over its note and attributes, by whatever gesture.
void handDownDetails(Change& change)
{
    for (const Span& old : change.removed) {
        const SpanDetails details = detailsOf(old);
        if (details.empty())
            continue;
        const auto isHeir = [&](const Span& span) {
            return span.range().overlaps(old.range()) && (detailsOf(span).empty() || detailsOf(span) == details);
        };
        if (const auto heir = std::ranges::find_if(change.added, isHeir); heir != change.added.end())
            changeDetails(*heir, changedDetails(detailsOf(*heir), details));
    }
}

void refuseOverlaps(const Change& change, const SpanList& current, const Ontology& ontology, const Text& text)
{
    for (const Span& span : change.added) {
        for (const SpanList* others : {&current, &change.added}) {
            for (const Span& other : *others) {
                if (other.range().overlaps(span.range()) && other != span && !contains(change.removed, other))
                    throw Error(Error::Refused,
                                tr("%1 would overlap %2, and this ontology is flat. Shorten or remove that span first.")
                                    .arg(describe(span, ontology, text), describe(other, ontology, text)));
            }
        }
    }
}

} // namespace

Change planReplacement(const Ontology& ontology, const Document& document, const Annotation& current, SpanList removed,
                       SpanList added)
{
    for (Span& span : added) {
        dropProvenance(span);
        if (ontology.structure == Structure::WholeDocument)
            span = {0, document.text.length(), span.label, {}, span.extra};
        if (span.start < 0 || span.range().isEmpty() || span.end > document.text.length())
            throw Error(Error::Refused, tr("A span needs at least one character."));
    }
    normalize(removed);
    normalize(added);

    Change change{0, document.index, current.state, current.state, without(removed, added)};
    change.added = without(added, current.spans);
    handDownDetails(change);
    if (ontology.structure == Structure::Flat)
        refuseOverlaps(change, current.spans, ontology, document.text);
    if (!change.isEmpty())
        change.after = stateAfterEdit(current.state);
    return change;
}

Change planChange(const Layer& layer, const Ontology& ontology, const Document& document, const Annotation& current,
                  SpanList removed, SpanList added, EditedBy editor)
{
    if (const QString lock = layer.editLock(editor); !lock.isEmpty())
        throw Error(Error::Refused, lock);
    Change change = planReplacement(ontology, document, current, std::move(removed), std::move(added));
    change.layer = layer.id;
    return change;
}

bool fits(const Change& change, const Annotation& annotation)
{
    const auto isPresent = [&](const Span& span) { return contains(annotation.spans, span); };
    const auto wouldRepeat = [&](const Span& span) { return isPresent(span) && !contains(change.removed, span); };
    // Where only a span's details change, they must be those that the user saw.
    const auto hasOtherDetails = [&](const Span& span) {
        return contains(change.added, span) &&
               detailsOf(*std::lower_bound(annotation.spans.begin(), annotation.spans.end(), span)) != detailsOf(span);
    };
    return annotation.state == change.before && std::ranges::all_of(change.removed, isPresent) &&
           std::ranges::none_of(change.added, wouldRepeat) && std::ranges::none_of(change.removed, hasOtherDetails);
}

void applyChange(Annotation& annotation, const Change& change)
{
    if (!fits(change, annotation))
        throw Error(Error::Conflict,
                    tr("This document was changed elsewhere in the meantime. Look at it again, then repeat the edit."));
    annotation.state = change.after;
    SpanList& spans = annotation.spans;
    const SpanList touched = united(change.removed, change.added);
    if (touched.empty())
        return;
    const auto first = std::lower_bound(spans.begin(), spans.end(), touched.front());
    const auto last = std::upper_bound(first, spans.end(), touched.back());
    splice(spans, {first - spans.begin(), last - first}, united(without({first, last}, change.removed), change.added));
}

} // namespace spanbench
