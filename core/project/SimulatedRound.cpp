#include "core/project/SimulatedRound.h"

#include "core/review/Publish.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Edits.h"
#include "core/store/Rounds.h"
#include "core/store/Runs.h"
#include "core/text/Boundaries.h"

#include <random>

namespace spanbench {
namespace {

/// Seeded by the annotator and the span's text, so that a slip recurs as a person's habit would.
std::optional<Span> slipped(Span span, const Text& text, const Ontology& ontology, int annotator)
{
    const QList<uint> codePoints = text.slice(span.range()).toUcs4() << annotator;
    std::seed_seq seed(codePoints.begin(), codePoints.end());
    std::mt19937 random(seed);
    const auto roll = random() % 100;
    const Boundaries words(text, Granularity::Word);
    if (roll < 5)
        return std::nullopt;
    if (roll < 9) {
        span.label = ontology.labels()[random() % ontology.labels().size()].id;
    } else if (roll < 14) {
        const auto before = words.previousUnit(span.start);
        span.start = before && QChar::isLetter(text.at(before->start)) ? before->start : span.start;
    } else if (const Range rest = text.trimmed({words.after(span.start), span.end}); roll < 18 && !rest.isEmpty()) {
        span.start = rest.start;
    }
    return span;
}

SpanList withSlips(const SpanList& truth, const Text& text, const Ontology& ontology, int annotator)
{
    SpanList spans;
    for (const Span& span : truth) {
        if (const auto given = slipped(span, text, ontology, annotator))
            spans.push_back(overlapping(truth, given->range()).size() > 1 ? span : *given);
    }
    normalize(spans);
    return bare(spans);
}

void ruleAsTruthHasIt(Database& db, const Round& round, LayerId truth, Progress& progress)
{
    Edit edit;
    forEachReview(db, round, progress, [&](DocumentReview& review) {
        const SpanList right = store::annotation(db, truth, review.document.index).spans;
        for (const Dispute& dispute : review.disputes)
            rule(review, dispute, review.readingOf(right, dispute));
        if (!review.disputes.empty())
            edit.decisions.push_back(changeOf(round, review));
    });
    store::commitEdit(db, edit, round.judge);
    for (const DecisionChange& change : edit.decisions)
        store::sealRulings(db, round.id, change.document);
}

} // namespace

void addSimulatedRound(Database& db, LayerId truth, const SimulatedRound& wanted, Progress& progress)
{
    const Dataset dataset = store::dataset(db, store::layer(db, truth).dataset);
    const RoundId id = createRound(db,
                                   {.dataset = dataset.id,
                                    .name = tr("round %1").arg(store::rounds(db, dataset.id).size() + 1),
                                    .judge = tr("judge"),
                                    .annotators = {tr("simulated A"), tr("simulated B"), tr("simulated C")},
                                    .split = wanted.split,
                                    .sample = wanted.sample,
                                    .onlyNew = true},
                                   progress);
    const Round round = store::round(db, id);
    for (int annotator = 0; annotator < round.size(); ++annotator) {
        const LayerId layer = round.members[annotator].layer;
        std::vector<DocumentIndex> done = store::listedDocuments(db, layer);
        if (annotator == round.size() - 1)
            done.resize(done.size() - wanted.unfinished);
        for (const DocumentIndex index : done) {
            const SpanList spans = withSlips(store::annotation(db, truth, index).spans,
                                             store::document(db, dataset.id, index).text, dataset.ontology, annotator);
            store::putAnnotation(db, layer, index, {State::Finished, spans});
        }
    }
    if (wanted.publishedInto.isEmpty())
        return;
    ruleAsTruthHasIt(db, round, truth, progress);
    shareVerdicts(db, id, progress);
    store::sealEdits(db, publishGold(db, {id, wanted.publishedInto}, progress, round.judge));
}

} // namespace spanbench
