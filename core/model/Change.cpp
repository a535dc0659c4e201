#include "core/model/Change.h"

#include "core/base/Json.h"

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
            span = {0, document.text.length(), span.label};
        if (span.start < 0 || span.range().isEmpty() || span.end > document.text.length())
            throw Error(Error::Refused, tr("A span needs at least one character."));
    }
    normalize(removed);
    normalize(added);

    Change change{0, document.index, current.state, current.state, without(removed, added)};
    change.added = without(added, current.spans);
    if (ontology.structure == Structure::Flat)
        refuseOverlaps(change, current.spans, ontology, document.text);
    if (!change.isEmpty() && current.state != State::Finished)
        change.after = State::Draft;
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
    return annotation.state == change.before && std::ranges::all_of(change.removed, isPresent) &&
           std::ranges::none_of(change.added, wouldRepeat);
}

void applyChange(Annotation& annotation, const Change& change)
{
    if (!fits(change, annotation))
        throw Error(Error::Conflict,
                    tr("This document was changed elsewhere in the meantime. Look at it again, then repeat the edit."));
    SpanList& spans = annotation.spans;
    if (!change.removed.empty()) {
        const auto first = std::lower_bound(spans.begin(), spans.end(), change.removed.front());
        const auto last = std::upper_bound(first, spans.end(), change.removed.back());
        spans.erase(std::remove_if(first, last, [&](const Span& span) { return contains(change.removed, span); }),
                    last);
    }

    const auto firstAdded = spans.insert(spans.end(), change.added.begin(), change.added.end());
    std::sort(firstAdded, spans.end());
    std::inplace_merge(spans.begin(), firstAdded, spans.end());
    annotation.state = change.after;
}

} // namespace spanbench
