#include "core/analysis/Analysis.h"
#include "core/analysis/ErrorGroups.h"
#include "core/analysis/Scoreboard.h"
#include "core/analysis/ScoredWalk.h"
#include "core/model/Remarks.h"
#include "core/store/Catalog.h"

#include <algorithm>

namespace spanbench {

namespace {

enum Cause : quint8 { OwnError, FailedReply, LostInAlignment, MergeGap, BelowThreshold, CauseCount };

QStringList causeTitles()
{
    return {tr("The model's own"), tr("Failed or cut replies"), tr("Alignment"), tr("Merge gap"), tr("Threshold")};
}

/// Why a reference span has no exact match.
Cause causeOfLoss(const ScoredDocument& scored, const Span& span, const Layer& predictor,
                  const QList<DroppedSpan>& dropped, const Ontology& ontology)
{
    const SpanList& given = scored.stored.spans;
    if (scored.stored.state == State::Failed)
        return FailedReply;
    if (const auto same = std::lower_bound(given.begin(), given.end(), span); same != given.end() && *same == span)
        return same->confidence.value_or(1) < predictor.minConfidence / 100.0 ? BelowThreshold : MergeGap;
    for (const DroppedSpan& each : dropped) {
        if (each.label == ontology.label(span.label).name &&
            (each.nearMatch == span.range() ||
             each.text.simplified() == scored.document.text.slice(span.range()).simplified()))
            return LostInAlignment;
    }
    return scored.stored.state == State::Partial && (given.empty() || given.back().end <= span.start) ? FailedReply
                                                                                                      : OwnError;
}

constexpr std::array driftFloors{std::numeric_limits<int>::min(), -19, -9, -3, -1, 0, 1, 2, 4, 10, 20};

class ErrorCounter {
public:
    ErrorCounter(const Layer& predictor, const Ontology& ontology, const AnalysisResult& result)
        : m_predictor(predictor), m_ontology(ontology), m_result(result)
    {
    }

    void add(const ScoredDocument& scored)
    {
        const Comparison& comparison = scored.comparison;
        const QList<DroppedSpan> dropped =
            scored.stored.droppedCount > 0 ? Remarks::of(scored.stored).dropped : QList<DroppedSpan>();
        std::vector<Cause> causes(comparison.differences.size(), OwnError);
        std::vector<Range> expected(causes.size());
        for (size_t i = 0; i < scored.reference.size(); ++i) {
            const Span& span = scored.reference[i];
            const int owner = comparison.ofReference[i];
            m_labels[span.label].reference << scored.referencePlaces[i];
            m_labels[span.label].matches += owner == agreed;
            if (owner == agreed) {
                m_found << scored.referencePlaces[i];
                continue;
            }
            const Cause cause = causeOfLoss(scored, span, m_predictor, dropped, m_ontology);
            m_lost[cause] << scored.referencePlaces[i];
            causes[owner] = std::max(causes[owner], cause);
            expected[owner] = span.range();
        }
        for (size_t i = 0; i < scored.predicted.size(); ++i) {
            const Span& span = scored.predicted[i];
            m_labels[span.label].predicted << scored.predictedPlaces[i];
            if (const int owner = comparison.ofPrediction[i];
                owner != agreed && comparison.differences[owner].kind == ErrorKind::Boundary) {
                const std::array drifts{span.start - expected[owner].start, span.end - expected[owner].end};
                for (const size_t edge : {0, 1})
                    m_drift[std::ranges::upper_bound(driftFloors, drifts[edge]) - driftFloors.begin() - 1][edge]
                        << scored.predictedPlaces[i];
            }
        }
        for (size_t i = 0; i < causes.size(); ++i) {
            const Place& error = m_result.places[scored.errorPlaces[i]];
            const auto kind = size_t(comparison.differences[i].kind);
            for (const size_t line : {kind, errorKinds.size()}) {
                m_byCause[line][0] << scored.errorPlaces[i];
                m_byCause[line][1 + causes[i]] << scored.errorPlaces[i];
            }
            m_byLabel[error.reference == noLabel ? error.predicted : error.reference][kind] << scored.errorPlaces[i];
        }
    }

    ResultTable causes() const
    {
        ResultTable table{"causes", tr("Errors by kind and cause"), {}, {tr("Kind"), tr("All")}};
        for (size_t kind = 0; kind <= errorKinds.size(); ++kind)
            table.rows.append({{kind < errorKinds.size() ? errorKindTitle(errorKinds[kind]) : tr("All")},
                               Cell::counting(m_byCause[kind][0])});
        for (int cause = 0; cause < CauseCount; ++cause) {
            if (cause != OwnError && m_lost[cause].isEmpty())
                continue;
            table.columns << causeTitles()[cause];
            for (size_t kind = 0; kind <= errorKinds.size(); ++kind)
                table.rows[qsizetype(kind)] << Cell::counting(m_byCause[kind][1 + cause]);
        }
        return table;
    }

    ResultTable losses() const
    {
        ResultTable table{"losses",
                          tr("What became of the reference's spans"),
                          tr("Only the first kind of loss is the model's judgement. The others come from the reply or "
                             "from our settings."),
                          {tr("Outcome"), tr("Spans")},
                          {{{tr("Found exactly")}, Cell::counting(m_found)}}};
        const QStringList titles{tr("Lost to the model's own errors"), tr("Lost in failed or cut replies"),
                                 tr("Given, but lost in alignment"), tr("Given, but joined by the merge gap"),
                                 tr("Given, but under the threshold")};
        for (int cause = 0; cause < CauseCount; ++cause)
            table.rows.append({{titles[cause]}, Cell::counting(m_lost[cause])});
        return table;
    }

    ResultTable labels() const
    {
        ResultTable table{
            "labels", tr("By label"),
            tr("An error counts under the label of its first reference span, or else under the predicted one."),
            QStringList{tr("Label")} + Bucket::columns()};
        for (const ErrorKind kind : errorKinds)
            table.columns << errorKindTitle(kind);
        for (const Label& each : m_ontology.labels()) {
            if (!m_labels.contains(each.id))
                continue;
            QList<Cell>& cells = table.rows.emplace_back(QList<Cell>{{each.name}} + m_labels[each.id].cells());
            for (const QList<int>& places : m_byLabel.value(each.id))
                cells << Cell::counting(places);
        }
        return table;
    }

    /// Of the labels with the most errors. The rarer kinds stand together, so that the bars stay readable.
    ResultTable kinds() const
    {
        constexpr size_t mostLabels = 8;
        constexpr int ownSeries = 4;
        ResultTable table{"kinds", tr("Kinds of error, by label"), {}, {tr("Label")}};
        for (int kind = 0; kind < ownSeries; ++kind)
            table.columns << errorKindTitle(errorKinds.at(kind));
        table.columns << tr("Other");
        std::vector<std::pair<qsizetype, QList<Cell>>> rows;
        for (const Label& each : m_ontology.labels()) {
            std::array<QList<int>, ownSeries + 1> series;
            for (size_t kind = 0; kind < errorKinds.size() && m_byLabel.contains(each.id); ++kind)
                series.at(std::min<size_t>(kind, ownSeries)) << m_byLabel[each.id].at(kind);
            auto& [count, cells] = rows.emplace_back(0, QList<Cell>{{each.name}});
            for (const QList<int>& places : series) {
                count += places.size();
                cells << Cell::counting(places);
            }
        }
        std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.first; });
        for (size_t i = 0; i < std::min(mostLabels, rows.size()) && rows[i].first > 0; ++i)
            table.rows << rows[i].second;
        if (!table.rows.isEmpty())
            table.addChart(Chart::Bars, ownSeries + 1, {}, false);
        return table;
    }

    ResultTable drift() const
    {
        ResultTable table{
            "drift", tr("Drift of the edges in boundary errors"), {}, {tr("Drift"), tr("Start"), tr("End")}};
        const QStringList titles{u"≤ -20"_s, u"-19…-10"_s, u"-9…-4"_s, u"-3…-2"_s, u"-1"_s,  u"0"_s,
                                 u"1"_s,     u"2…3"_s,     u"4…9"_s,   u"10…19"_s, u"≥ 20"_s};
        for (int bin = 0; bin < titles.size(); ++bin)
            table.rows.append({{titles[bin]}, Cell::counting(m_drift[bin][0]), Cell::counting(m_drift[bin][1])});
        table.addChart(Chart::Bars, 2, tr("characters after the reference's edge"), false);
        return table;
    }

private:
    const Layer& m_predictor;
    const Ontology& m_ontology;
    const AnalysisResult& m_result;
    QList<int> m_found;
    std::array<QList<int>, CauseCount> m_lost;
    /// With a last row and a first column of sums.
    std::array<std::array<QList<int>, CauseCount + 1>, errorKinds.size() + 1> m_byCause;
    QHash<LabelId, Bucket> m_labels;
    QHash<LabelId, std::array<QList<int>, errorKinds.size()>> m_byLabel;
    std::array<std::array<QList<int>, 2>, driftFloors.size()> m_drift;
};

ResultTable groupTable(const std::vector<ErrorGroup>& groups)
{
    constexpr size_t mostRows = 50;
    ResultTable table{"groups", tr("Errors, by what they cost"), {}, {tr("Group"), tr("F1 to gain"), tr("Errors")}};
    for (size_t i = 0; i < std::min(mostRows, groups.size()); ++i) {
        QList<int> places;
        for (const ErrorCase& error : groups[i].errors)
            places << error.placeInResult;
        table.rows.append({{groups[i].title, places}, {percent(groups[i].gain), places}, Cell::counting(places)});
    }
    if (groups.size() > mostRows)
        table.note = tr("The first %1 of %2.").arg(mostRows).arg(grouped(std::ssize(groups)));
    return table;
}

/// The run that is analysed, among the latest others.
ResultTable runTable(Database& db, const AnalysisRequest& request, Progress& progress)
{
    constexpr qsizetype mostRuns = 6;
    const Layer own = store::layer(db, request.prediction);
    QList<Layer> layers = store::layers(db, own.dataset);
    layers.removeIf([&](const Layer& each) {
        return each.role != Role::Model || each.id == own.id || each.id == request.reference;
    });
    layers = layers.last(std::min(layers.size(), mostRuns - 1)) << own;
    std::ranges::sort(layers, {}, &Layer::id);
    ResultTable table{"runs", tr("Exact F1 of the runs, with 95% intervals"), {}, {tr("Run"), u"F1"_s, tr("Scored")}};
    for (const Layer& layer : std::as_const(layers)) {
        const Score score = Scoreboard::compute(db, request.reference, layer, progress, request.split).score();
        if (score.documents > 0)
            table.rows.append({{layer.name},
                               {.text = percent(score.total.exact().f1()),
                                .interval = intervalText(f1Interval({score.tallies})),
                                .layers = {layer.id}},
                               {QString::number(score.documents)}});
    }
    if (!table.rows.isEmpty())
        table.addChart(Chart::Bars, 1, {}, true);
    return table;
}

} // namespace

AnalysisResult analyseErrors(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const Layer predictor = store::layer(db, request.prediction);
    const Ontology ontology = store::dataset(db, predictor.dataset).ontology;
    AnalysisResult result;
    ErrorCounter counter(predictor, ontology, result);
    ErrorGrouper grouper(ontology);
    walkScored(db, request, result, progress, [&](const ScoredDocument& scored) {
        counter.add(scored);
        grouper.add(scored);
    });
    result.tables = {counter.kinds(),
                     runTable(db, request, progress),
                     groupTable(grouper.ranked()),
                     counter.causes(),
                     counter.losses(),
                     counter.labels(),
                     counter.drift()};
    return result;
}

} // namespace spanbench
