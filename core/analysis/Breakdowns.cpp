#include "core/analysis/Analysis.h"
#include "core/analysis/Scoreboard.h"
#include "core/analysis/ScoredWalk.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"

#include <QSet>

namespace spanbench {

namespace {

using Buckets = std::map<int, Bucket>;

/// A right span falls in one bucket on both sides, as `keyOf` sees only its extent.
template <class Key>
void sortInto(Buckets& buckets, const ScoredDocument& scored, Key keyOf)
{
    for (size_t i = 0; i < scored.reference.size(); ++i) {
        Bucket& bucket = buckets[keyOf(scored.reference[i].range())];
        bucket.reference << scored.referencePlaces[i];
        bucket.matches += scored.comparison.ofReference[i] == agreed;
    }
    for (size_t i = 0; i < scored.predicted.size(); ++i)
        buckets[keyOf(scored.predicted[i].range())].predicted << scored.predictedPlaces[i];
}

ResultTable breakdown(const char* id, const QString& title, const QString& axis, const Buckets& buckets,
                      const QStringList& names)
{
    ResultTable table{id, title, {}, QStringList{axis} + Bucket::columns()};
    for (const auto& [key, bucket] : buckets)
        table.rows << QList<Cell>{{names[key]}} + bucket.cells();
    if (!buckets.empty())
        table.addChart(Chart::Bars, 1, axis, true);
    return table;
}

ResultTable byLength(const char* id, const QString& title, const Buckets& lengths)
{
    const Bins bins = Bins::upTo(lengths.empty() ? 1 : lengths.rbegin()->first);
    Buckets binned;
    for (const auto& [length, bucket] : lengths)
        binned[bins.of(length)].add(bucket);
    return breakdown(id, title, tr("Characters"), binned, bins.titles());
}

QSet<QString> stringsSeenInTraining(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const Layer layer = store::layer(db, request.training != 0 ? request.training : request.reference);
    const bool splitOnly = request.training == 0 || store::splitSizes(db, layer.dataset).contains(u"train"_s);
    QSet<QString> seen;
    store::LayerCursor cursor(db, layer.id);
    store::forEachDocument(db, store::dataset(db, layer.dataset), progress, [&](const Document& document) {
        if (splitOnly && document.split != u"train")
            return;
        for (const Span& span : cursor.take(document.index).value_or(Annotation()).spans)
            seen << document.text.slice(span.range());
    });
    return seen;
}

class ThresholdCurve {
public:
    explicit ThresholdCurve(int mergeGap) : m_mergeGap(mergeGap) {}

    void add(const ScoredDocument& scored, AnalysisResult& result)
    {
        std::map<Span, int> entered;
        for (size_t i = 0; i < scored.predicted.size(); ++i)
            entered[scored.predicted[i]] = scored.predictedPlaces[i];
        for (size_t step = 0; step < m_steps.size(); ++step) {
            for (const int place : scored.referencePlaces)
                m_steps[step].reference << place;
            for (const Span& span : predictedSpans(scored.stored, m_mergeGap, int(step) * 10)) {
                const bool right = contains(scored.reference, span);
                if (!entered.contains(span))
                    entered[span] = result.add({scored.document.index, span.range(), right ? span.label : noLabel,
                                                span.label, right ? std::nullopt : std::optional(ErrorKind::Spurious)});
                m_steps[step].predicted << entered[span];
                m_steps[step].matches += right;
            }
        }
    }

    ResultTable table(bool hasConfidences) const
    {
        ResultTable made{"threshold", tr("Precision and recall over the confidence threshold"),
                         hasConfidences ? QString() : tr("This run gives no confidences."),
                         QStringList{tr("Least confidence")} + Bucket::columns()};
        if (!hasConfidences)
            return made;
        for (size_t step = 0; step < m_steps.size(); ++step)
            made.rows << QList<Cell>{{QString::number(double(step) / 10, 'f', 1)}} + m_steps[step].cells();
        made.addChart(Chart::Lines, 3, made.columns.first(), true);
        return made;
    }

private:
    int m_mergeGap;
    std::array<Bucket, 11> m_steps;
};

} // namespace

AnalysisResult analyseBreakdowns(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const QSet<QString> seen = stringsSeenInTraining(db, request, progress);
    const bool confident = Scoreboard::compute(db, request.reference, request.prediction, progress).hasConfidences();
    AnalysisResult result;
    Buckets spanLengths;
    Buckets documentLengths;
    Buckets positions;
    Buckets familiarity;
    ThresholdCurve curve(store::layer(db, request.prediction).mergeGap);
    walkScored(db, request, result, progress, [&](const ScoredDocument& scored) {
        const Text& text = scored.document.text;
        sortInto(spanLengths, scored, [](Range range) { return range.length(); });
        sortInto(documentLengths, scored, [&](Range) { return text.length(); });
        sortInto(positions, scored, [&](Range range) { return int(5LL * range.start / text.length()); });
        if (!seen.isEmpty())
            sortInto(familiarity, scored, [&](Range range) { return seen.contains(text.slice(range)) ? 0 : 1; });
        if (confident)
            curve.add(scored, result);
    });
    ResultTable known = breakdown("seen", tr("F1 for strings seen and unseen in training"), tr("In training"),
                                  familiarity, {tr("seen"), tr("unseen")});
    if (seen.isEmpty())
        known.note = tr("There is no training data: no split “train”, and no other dataset is chosen.");
    result.tables = {byLength("spanLength", tr("F1 by span length"), spanLengths),
                     byLength("documentLength", tr("F1 by document length"), documentLengths),
                     breakdown("position", tr("F1 by position in the document"), tr("Where the span starts"), positions,
                               {u"0–20%"_s, u"20–40%"_s, u"40–60%"_s, u"60–80%"_s, u"80–100%"_s}),
                     known, curve.table(confident)};
    return result;
}

} // namespace spanbench
