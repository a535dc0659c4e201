#include "core/model/Decisions.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

#include <algorithm>

namespace spanbench {
namespace {

Json triplesOf(const SpanList& spans)
{
    Json list = Json::array();
    for (const Span& span : spans)
        list.push_back({span.start, span.end, span.label});
    return list;
}

Json rulingJson(const Ruling& ruling)
{
    Json json = {{"start", ruling.extent.start},
                 {"end", ruling.extent.end},
                 {"spans", triplesOf(ruling.spans)},
                 {"accepted", triplesOf(ruling.accepted)},
                 {"basis", ruling.basis},
                 {"majority", ruling.by == DecidedBy::Majority},
                 {"reason", ruling.reason}};
    if (ruling.by == DecidedBy::Learner)
        json["learned"] = ruling.probability;
    if (ruling.settledAs)
        json["settled_as"] = triplesOf(*ruling.settledAs);
    return json;
}

using ValueRulings = std::vector<ValueRuling>;

bool holdsValue(const ValueRulings& all, const ValueRuling& ruling)
{
    return std::ranges::find(all, ruling) != all.end();
}

void mergeValues(ValueRulings& ours, const ValueRulings& before, const ValueRulings& theirs)
{
    std::erase_if(ours, [&](const ValueRuling& own) { return holdsValue(before, own) && !holdsValue(theirs, own); });
    for (const ValueRuling& ruling : theirs) {
        const auto isOnTheSame = [&](const ValueRuling& own) {
            return own.spans == ruling.spans && own.name == ruling.name;
        };
        if (!holdsValue(before, ruling) && std::ranges::none_of(ours, isOnTheSame))
            ours.push_back(ruling);
    }
}

} // namespace

void Ruling::takeOver(SpanList ruled)
{
    if (by == DecidedBy::Learner)
        settledAs = spans;
    by = DecidedBy::Judge;
    probability = 0;
    spans = std::move(ruled);
}

Decisions Decisions::parse(std::string_view stored, const RetiredLabels& retired)
{
    if (stored.empty())
        return {};
    const auto spansOf = [&](const Json& triples) {
        SpanList spans;
        for (const Json& triple : triples)
            spans.push_back({triple.at(0), triple.at(1), triple.at(2)});
        return withCurrentLabels(std::move(spans), retired);
    };
    try {
        const Json json = parseJson(stored);
        Decisions decisions{{}, spansOf(json.at("added")), spansOf(json.at("struck"))};
        for (const Json& each : json.at("rulings")) {
            const DecidedBy by = each.contains("learned")          ? DecidedBy::Learner
                                 : each.at("majority").get<bool>() ? DecidedBy::Majority
                                                                   : DecidedBy::Judge;
            decisions.rulings.push_back({{each.at("start"), each.at("end")},
                                         spansOf(each.at("spans")),
                                         spansOf(each.at("accepted")),
                                         each.at("basis"),
                                         by,
                                         stringOf(each.at("reason")),
                                         each.value("learned", 0.0)});
            if (each.contains("settled_as"))
                decisions.rulings.back().settledAs = spansOf(each.at("settled_as"));
        }
        for (const Json& each : member(json, "values")) {
            if (SpanList spans = spansOf(each.at("spans")); spans.size() == 1)
                decisions.values.push_back(
                    {std::move(spans), stringOf(each.at("name")), each.at("value"), each.at("among")});
        }
        return decisions;
    } catch (const Json::exception&) {
        throw Error(Error::Storage, tr("The project holds damaged rulings. Open an earlier copy of it."));
    }
}

std::string Decisions::stored() const
{
    if (rulings.empty() && added.empty() && struck.empty() && values.empty())
        return {};
    Json list = Json::array();
    for (const Ruling& ruling : rulings)
        list.push_back(rulingJson(ruling));
    Json json = {{"rulings", list}, {"added", triplesOf(added)}, {"struck", triplesOf(struck)}};
    for (const ValueRuling& each : values)
        json["values"].push_back(
            {{"spans", triplesOf(each.spans)}, {"name", each.name}, {"value", each.value}, {"among", each.among}});
    return dumpJson(json);
}

std::vector<SpanList*> Decisions::spanLists()
{
    std::vector<SpanList*> lists{&added, &struck};
    for (Ruling& ruling : rulings) {
        lists.insert(lists.end(), {&ruling.spans, &ruling.accepted});
        if (ruling.settledAs)
            lists.push_back(&*ruling.settledAs);
    }
    for (ValueRuling& ruling : values)
        lists.push_back(&ruling.spans);
    return lists;
}

std::span<const Ruling> Decisions::rulingsIn(Range range) const
{
    const auto first =
        std::ranges::partition_point(rulings, [&](const Ruling& each) { return each.extent.end <= range.start; });
    return {first, std::partition_point(first, rulings.end(),
                                        [&](const Ruling& each) { return each.extent.start < range.end; })};
}

bool Decisions::holds(const Ruling& ruling) const
{
    return std::ranges::count(rulingsIn(ruling.extent), ruling) > 0;
}

Range changedPlace(std::string_view before, std::string_view after)
{
    const std::array sides = {Decisions::parse(before), Decisions::parse(after)};
    for (const int side : {0, 1}) {
        const Decisions& own = sides.at(side);
        const Decisions& other = sides.at(1 - side);
        for (const Ruling& ruling : own.rulings) {
            if (!other.holds(ruling))
                return ruling.extent;
        }
        if (const SpanList only = united(without(own.added, other.added), without(own.struck, other.struck));
            !only.empty())
            return only.front().range();
    }
    return {};
}

std::optional<ValueRuling> changedValue(std::string_view before, std::string_view after)
{
    const std::array sides = {Decisions::parse(before).values, Decisions::parse(after).values};
    for (const int side : {0, 1}) {
        for (const ValueRuling& ruling : sides.at(side)) {
            if (!holdsValue(sides.at(1 - side), ruling))
                return ruling;
        }
    }
    return std::nullopt;
}

std::string mergedRulings(std::string_view base, std::string_view ours, std::string_view theirs)
{
    if (theirs == base || theirs == ours || ours == base)
        return std::string(ours == base ? theirs : ours);
    const Decisions before = Decisions::parse(base);
    const Decisions other = Decisions::parse(theirs);
    Decisions merged = Decisions::parse(ours);
    const auto judgeRuledThere = [&](const Ruling& own) {
        return std::ranges::count(other.rulingsIn(own.extent), DecidedBy::Judge, &Ruling::by) > 0;
    };
    std::erase_if(merged.rulings, [&](const Ruling& own) {
        return before.holds(own) ? !other.holds(own)
                                 : own.by == DecidedBy::Learner && judgeRuledThere(own) &&
                                       !before.holds(other.rulingsIn(own.extent).front());
    });
    std::vector<Ruling> arriving;
    std::ranges::copy_if(other.rulings, std::back_inserter(arriving), [&](const Ruling& ruling) {
        return !before.holds(ruling) && merged.rulingsIn(ruling.extent).empty();
    });
    std::ranges::move(arriving, std::back_inserter(merged.rulings));
    std::ranges::sort(merged.rulings, {}, [](const Ruling& ruling) { return ruling.extent.start; });
    for (const auto part : {&Decisions::added, &Decisions::struck})
        merged.*part =
            united(without(merged.*part, without(before.*part, other.*part)), without(other.*part, before.*part));
    mergeValues(merged.values, before.values, other.values);
    return merged.stored();
}

} // namespace spanbench
