#include "core/analysis/Analysis.h"
#include "core/analysis/Scoreboard.h"
#include "core/analysis/ScoredWalk.h"
#include "core/scoring/Statistics.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"

namespace spanbench {

namespace {

struct Shift {
    std::array<Bucket, 2> runs;
    /// Found only by the second, invented only by the first, found only by the first, invented only by the second.
    std::array<QList<int>, 4> changes;

    QList<Cell> cells(const QString& name) const
    {
        const auto first = runs[0].counts().f1();
        const auto second = runs[1].counts().f1();
        const QList<int> fixed = changes[0] + changes[1];
        const QList<int> broken = changes[2] + changes[3];
        return {{name},
                runs[0].cells().first(),
                runs[1].cells().first(),
                {first && second ? signedPercent(*second - *first) : u"–"_s, fixed + broken},
                Cell::counting(fixed),
                Cell::counting(broken)};
    }
};

QString verdictOf(const std::optional<PairedTest>& test, const QString& first, const QString& second, int documents)
{
    if (!test)
        return tr("The two runs have no scored span in common documents.");
    const QString figures =
        tr("%1 exact F1 (95% interval %2 to %3, %4), on the %5 that both attempted.")
            .arg(signedPercent(test->difference), signedPercent(test->interval.low), signedPercent(test->interval.high),
                 pValueText(test->p), countedDocuments(documents));
    return (!test->isSignificant() ? tr("“%1” is within noise of “%2”: %3")
            : test->difference > 0 ? tr("“%1” is better than “%2”: %3")
                                   : tr("“%1” is worse than “%2”: %3"))
        .arg(second, first, figures);
}

} // namespace

RunComparison compareRuns(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const Transaction snapshot(db, Transaction::Read);
    const std::array layers{store::layer(db, request.prediction), store::layer(db, request.second)};
    const std::array boards{Scoreboard::compute(db, request.reference, request.prediction, progress, request.split),
                            Scoreboard::compute(db, request.reference, request.second, progress, request.split)};
    const Ontology ontology = store::dataset(db, layers[0].dataset).ontology;
    AnalysisResult result;
    Shift all;
    QHash<LabelId, Shift> byLabel;
    std::array<Score, 2> scores;
    PairedCounts paired;
    int documents = 0;
    for (const size_t run : {0, 1}) {
        store::LayerCursor others(db, layers[1 - run].id);
        walkScored(db, {.reference = request.reference, .prediction = layers[run].id, .split = request.split}, result,
                   progress, [&](const ScoredDocument& scored) {
                       const DocumentIndex index = scored.document.index;
                       if (!isScored(boards[1 - run].document(index).scope))
                           return;
                       scores[run].add(boards[run].document(index));
                       if (run == 0) {
                           ++paired[{boards[0].document(index).total(), boards[1].document(index).total()}];
                           ++documents;
                       }
                       const SpanList other =
                           predictedSpans(others.take(index).value_or(Annotation()), layers[1 - run]);
                       for (size_t i = 0; i < scored.reference.size(); ++i) {
                           const bool found = scored.comparison.ofReference[i] == agreed;
                           for (Shift* shift : {&all, &byLabel[scored.reference[i].label]}) {
                               shift->runs[run].reference << scored.referencePlaces[i];
                               shift->runs[run].matches += found;
                               if (!found && contains(other, scored.reference[i]))
                                   shift->changes[2 * run] << scored.referencePlaces[i];
                           }
                       }
                       for (size_t i = 0; i < scored.predicted.size(); ++i) {
                           for (Shift* shift : {&all, &byLabel[scored.predicted[i].label]}) {
                               shift->runs[run].predicted << scored.predictedPlaces[i];
                               if (scored.comparison.ofPrediction[i] != agreed && !contains(other, scored.predicted[i]))
                                   shift->changes[2 * run + 1] << scored.predictedPlaces[i];
                           }
                       }
                   });
    }
    QStringList caveats;
    for (const size_t run : {0, 1}) {
        if (scores[run].fromSameModel > 0)
            caveats << tr("“%1”: %2").arg(layers[run].name, describeSameModel(scores[run]));
    }
    result.caveat = caveats.join(u' ');
    const std::optional<PairedTest> test = pairedTest({paired});
    result.summary = (verdictOf(test, layers[0].name, layers[1].name, documents) + u' ' + result.caveat).trimmed();
    const ResultTable changes{"changes",
                              tr("What “%1” changed").arg(layers[1].name),
                              {},
                              {tr("Change"), tr("Spans")},
                              {{{tr("Fixed: now found")}, Cell::counting(all.changes[0])},
                               {{tr("Fixed: a wrong span is gone")}, Cell::counting(all.changes[1])},
                               {{tr("Broke: no longer found")}, Cell::counting(all.changes[2])},
                               {{tr("Broke: a new wrong span")}, Cell::counting(all.changes[3])}}};
    ResultTable labels{"shifts",
                       tr("Exact F1 by label"),
                       {},
                       {tr("Label"), layers[0].name, layers[1].name, tr("Difference"), tr("Fixed"), tr("Broke")},
                       {all.cells(tr("All"))}};
    for (const int run : {0, 1})
        labels.rows[0][1 + run].interval = intervalText(f1Interval({scores.at(run).tallies}));
    for (const Label& each : ontology.labels()) {
        if (byLabel.contains(each.id))
            labels.rows << byLabel[each.id].cells(each.name);
    }
    result.tables = {changes, labels};
    return {scores, test, all.changes[0].size() + all.changes[1].size(), all.changes[2].size() + all.changes[3].size(),
            std::move(result)};
}

AnalysisResult analyseTwoRuns(Database& db, const AnalysisRequest& request, Progress& progress)
{
    AnalysisRequest ordered = request;
    if (request.earlierFirst && request.second < request.prediction)
        std::swap(ordered.prediction, ordered.second);
    return compareRuns(db, ordered, progress).result;
}

} // namespace spanbench
