#include "core/project/SimulatedRound.h"

#include "core/review/RoundSetup.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/Rounds.h"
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

} // namespace

void addSimulatedRound(Database& db, LayerId gold, Progress& progress)
{
    const Dataset dataset = store::dataset(db, store::layer(db, gold).dataset);
    const RoundId id = createRound(db,
                                   {.dataset = dataset.id,
                                    .name = tr("simulated round"),
                                    .judge = tr("judge"),
                                    .annotators = {tr("simulated A"), tr("simulated B"), tr("simulated C")}},
                                   progress);
    const Round round = store::round(db, id);
    for (DocumentIndex index = 0; index < dataset.documentCount; ++index) {
        const Text text = store::document(db, dataset.id, index).text;
        const SpanList truth = store::annotation(db, gold, index).spans;
        for (int annotator = 0; annotator < round.size(); ++annotator) {
            SpanList spans;
            for (const Span& span : truth) {
                const auto given = slipped(span, text, dataset.ontology, annotator);
                if (given)
                    spans.push_back(overlapping(truth, given->range()).size() > 1 ? span : *given);
            }
            normalize(spans);
            store::putAnnotation(db, round.members[annotator].layer, index, {State::Finished, bare(spans)});
        }
    }
}

} // namespace spanbench
