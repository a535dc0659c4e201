#include "core/review/Occurrences.h"

#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Rounds.h"
#include "core/text/Boundaries.h"

#include <algorithm>

namespace spanbench {

std::vector<Occurrence> findOccurrences(Database& db, RoundId round, LayerId layer, const QString& text, LabelId label,
                                        Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const Dataset dataset = store::dataset(db, store::layer(db, layer).dataset);
    const std::vector<Assignment> own = store::assignments(db, round, layer);
    std::vector<Occurrence> found;
    for (const DocumentIndex index : store::findDocuments(db, dataset, {text}, {}, progress)) {
        progress.report(index, dataset.documentCount);
        const auto assignment = std::ranges::lower_bound(own, index, {}, &Assignment::document);
        if (assignment == own.end() || assignment->document != index || assignment->shared)
            continue;
        const Document document = store::document(db, dataset.id, index);
        const Text& whole = document.text;
        const SpanList spans = store::annotation(db, layer, index).spans;
        for (qsizetype at = 0; (at = whole.string().indexOf(text, at, Qt::CaseInsensitive)) >= 0;) {
            const Span span{whole.fromUtf16({int(at)}), whole.fromUtf16({int(at + text.size())}), label};
            const bool inWord = splitsWord(whole, span.start) || splitsWord(whole, span.end);
            at += inWord ? 1 : text.size();
            if (inWord || contains(spans, span))
                continue;
            Occurrence occurrence{index, span, document.title(), snippetOf(whole, span.range())};
            if (whole.slice(span.range()) != text)
                occurrence.doubt = tr("other case");
            for (const Span& other : overlapping(spans, span.range())) {
                const bool same = other.range() == span.range();
                occurrence.doubt =
                    (same ? tr("replaces %1") : tr("overlaps %1")).arg(dataset.ontology.label(other.label).name);
                occurrence.possible = occurrence.possible && (same || dataset.ontology.structure != Structure::Flat);
            }
            found.push_back(std::move(occurrence));
        }
    }
    return found;
}

std::vector<Change> planLabelling(Database& db, LayerId layer, const std::vector<Occurrence>& chosen)
{
    const Layer own = store::layer(db, layer);
    const Ontology ontology = store::dataset(db, own.dataset).ontology;
    std::vector<Change> changes;
    for (auto next = chosen.begin(); next != chosen.end();) {
        const Document document = store::document(db, own.dataset, next->document);
        const Annotation current = store::annotation(db, layer, document.index);
        SpanList removed;
        SpanList added;
        for (; next != chosen.end() && next->document == document.index; ++next) {
            added.push_back(next->span);
            std::ranges::copy_if(current.spans, std::back_inserter(removed),
                                 [&](const Span& span) { return span.range() == next->span.range(); });
        }
        changes.push_back(planChange(own, ontology, document, current, removed, added, EditedBy::ItsAnnotator));
    }
    return changes;
}

} // namespace spanbench
