#include "core/analysis/ScoredWalk.h"

#include "core/analysis/Scoreboard.h"
#include "core/scoring/Statistics.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

namespace spanbench {

namespace {

void enterPlaces(ScoredDocument& scored, AnalysisResult& result)
{
    const Comparison& comparison = scored.comparison;
    std::vector<Place> errors;
    errors.reserve(comparison.differences.size());
    for (const Difference& difference : comparison.differences)
        errors.push_back({scored.document.index, difference.extent, noLabel, noLabel, difference.kind});
    for (size_t i = scored.reference.size(); i-- > 0;) {
        if (comparison.ofReference[i] != agreed)
            errors[comparison.ofReference[i]].reference = scored.reference[i].label;
    }
    for (size_t i = scored.predicted.size(); i-- > 0;) {
        if (comparison.ofPrediction[i] != agreed)
            errors[comparison.ofPrediction[i]].predicted = scored.predicted[i].label;
    }
    for (const Place& error : errors)
        scored.errorPlaces.push_back(result.add(error));

    const auto enter = [&](const Span& span, int owner, LabelId Place::*side) {
        Place place = owner == agreed ? Place{scored.document.index, {}, span.label, span.label} : errors[owner];
        place.range = span.range();
        place.*side = span.label;
        return result.add(place);
    };
    for (size_t i = 0; i < scored.reference.size(); ++i)
        scored.referencePlaces.push_back(enter(scored.reference[i], comparison.ofReference[i], &Place::reference));
    for (size_t i = 0; i < scored.predicted.size(); ++i) {
        const Span& span = scored.predicted[i];
        scored.predictedPlaces.push_back(
            comparison.ofPrediction[i] == agreed
                ? scored.referencePlaces[std::lower_bound(scored.reference.begin(), scored.reference.end(), span) -
                                         scored.reference.begin()]
                : enter(span, comparison.ofPrediction[i], &Place::predicted));
    }
}

} // namespace

void Bucket::add(const Bucket& other)
{
    reference << other.reference;
    predicted << other.predicted;
    matches += other.matches;
}

QStringList Bucket::columns()
{
    return {u"F1"_s, u"P"_s, u"R"_s, tr("Reference"), tr("Predicted")};
}

QList<Cell> Bucket::cells() const
{
    QList<int> both = reference + predicted;
    std::sort(both.begin(), both.end());
    both.erase(std::unique(both.begin(), both.end()), both.end());
    return {{percent(counts().f1()), both},
            {percent(counts().precision()), predicted},
            {percent(counts().recall()), reference},
            Cell::counting(reference),
            Cell::counting(predicted)};
}

void walkScored(Database& db, const AnalysisRequest& request, AnalysisResult& result, Progress& progress,
                const std::function<void(const ScoredDocument&)>& visit)
{
    const Transaction snapshot(db, Transaction::Read);
    const LayerId reference = request.reference;
    const LayerId prediction = request.prediction;
    const Layer predictor = store::layer(db, prediction);
    const Dataset dataset = store::dataset(db, predictor.dataset);
    const Scoreboard board = Scoreboard::compute(db, reference, prediction, progress, request.split);
    const Score& score = board.score();
    const Intervals intervals = f1Intervals(score.tallies);
    result.dataset = dataset.id;
    result.summary = !intervals.exact ? describeScope(score)
                                      : tr("Exact F1 %1 (95% interval %2), relaxed %3 (%4), overlap %5 (%6). %7.")
                                            .arg(percent(score.total.exact().f1()), intervalText(intervals.exact),
                                                 percent(score.total.relaxed().f1()), intervalText(intervals.relaxed),
                                                 percent(score.total.overlap().f1()), intervalText(intervals.overlap),
                                                 describeScope(score));

    if (!request.split.isEmpty())
        result.summary = tr("Split “%1”: %2").arg(request.split, result.summary);
    result.caveat = describeSameModel(score);
    if (!result.caveat.isEmpty())
        result.summary += u' ' + result.caveat;
    if (score.documents == 0 && score.unfinished > 0)
        result.summary += u". "_s + tr("Nothing counts as an error until the reference has finished the document.");
    store::LayerCursor references(db, reference);
    store::LayerCursor predictions(db, prediction);
    store::forEachDocument(db, dataset, progress, [&](const Document& document) {
        if (!isScored(board.document(document.index).scope))
            return;
        const SpanList gold = references.take(document.index).value_or(Annotation()).spans;
        const Annotation stored = predictions.take(document.index).value_or(Annotation());
        const SpanList predicted = predictedSpans(stored, predictor);
        const Comparison comparison = compareSpans(gold, predicted, dataset.ontology);
        ScoredDocument scored{document, gold, stored, predicted, comparison};
        enterPlaces(scored, result);
        visit(scored);
    });
}

} // namespace spanbench
