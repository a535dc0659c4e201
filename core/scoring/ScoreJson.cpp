#include "core/scoring/ScoreJson.h"

#include <cmath>

namespace spanbench {
namespace {

Json countsToJson(const Counts& counts)
{
    return {{"tp", counts.tp},
            {"fp", counts.fp},
            {"fn", counts.fn},
            {"precision", ratioToJson(counts.precision())},
            {"recall", ratioToJson(counts.recall())},
            {"f1", ratioToJson(counts.f1())}};
}

Json measureToJson(const Measure& measure)
{
    // Only partial credit has halves, and the other counts must stay integers.
    const auto count = [](double value) { return value == std::floor(value) ? Json(qint64(value)) : Json(value); };
    return {{"tp", count(measure.matches)},
            {"fp", count(double(measure.predicted) - measure.matches)},
            {"fn", count(double(measure.reference) - measure.matches)},
            {"precision", ratioToJson(measure.precision())},
            {"recall", ratioToJson(measure.recall())},
            {"f1", ratioToJson(measure.f1)},
            {"ci95", intervalToJson(measure.interval)}};
}

} // namespace

Json scoreToJson(const Score& score, const Measures& measures, const Ontology& ontology, int mergeGap)
{
    Json json = {{"documents", score.documents},
                 {"failed", score.failed},
                 {"partial", score.partial},
                 {"left_out", score.leftOut},
                 {"dropped_spans", score.dropped}};
    for (const Measure& measure : measures)
        json[Measure::keyOf(measure.kind)] =
            measure.kind == Measure::Macro ? ratioToJson(measure.f1) : measureToJson(measure);
    json["macro_f1_ci95"] = intervalToJson(measures[Measure::Macro].interval);
    for (const ErrorKind kind : errorKinds)
        json["errors"][errorKindKey(kind).toStdString()] = score.errors[size_t(kind)];
    json["labels"] = Json::object();
    for (const Label& label : ontology.labels()) {
        const Tally tally = score.labels.value(label.id);
        json["labels"][label.name.toStdString()] = {{"exact", countsToJson(tally.exact())},
                                                    {"relaxed", countsToJson(tally.relaxed())},
                                                    {"overlap", countsToJson(tally.overlap())}};
    }
    json["from_same_model"] = {{"spans", score.fromSameModel}, {"share", ratioToJson(score.sameModelShare())}};
    json["merge_gap"] = mergeGap;
    if (mergeGap > 0)
        json["ceiling"] = countsToJson(score.ceiling);
    return json;
}

Json ratioToJson(std::optional<double> ratio)
{
    return ratio ? Json(*ratio) : Json();
}

Json intervalToJson(const std::optional<Interval>& interval)
{
    return interval ? Json::array({interval->low, interval->high}) : Json();
}

} // namespace spanbench
