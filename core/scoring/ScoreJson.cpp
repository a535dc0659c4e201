#include "core/scoring/ScoreJson.h"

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

} // namespace

Json scoreToJson(const Score& score, const Ontology& ontology, int mergeGap)
{
    Json json = {{"documents", score.documents},
                 {"failed", score.failed},
                 {"partial", score.partial},
                 {"left_out", score.leftOut},
                 {"dropped_spans", score.dropped},
                 {"exact", countsToJson(score.total.exact())},
                 {"relaxed", countsToJson(score.total.relaxed())}};
    const Intervals intervals = f1Intervals(score.tallies);
    json["exact"]["ci95"] = intervalToJson(intervals.exact);
    json["relaxed"]["ci95"] = intervalToJson(intervals.relaxed);
    for (const ErrorKind kind : errorKinds)
        json["errors"][errorKindKey(kind).toStdString()] = score.errors[size_t(kind)];
    json["labels"] = Json::object();
    for (const Label& label : ontology.labels()) {
        const Tally tally = score.labels.value(label.id);
        json["labels"][label.name.toStdString()] = {{"exact", countsToJson(tally.exact())},
                                                    {"relaxed", countsToJson(tally.relaxed())}};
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
