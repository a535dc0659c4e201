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
    return {{"start", ruling.extent.start},
            {"end", ruling.extent.end},
            {"spans", triplesOf(ruling.spans)},
            {"accepted", triplesOf(ruling.accepted)},
            {"basis", ruling.basis},
            {"majority", ruling.byMajority},
            {"reason", ruling.reason}};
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
        for (const Json& each : json.at("rulings"))
            decisions.rulings.push_back({{each.at("start"), each.at("end")},
                                         spansOf(each.at("spans")),
                                         spansOf(each.at("accepted")),
                                         each.at("basis"),
                                         each.at("majority"),
                                         stringOf(each.at("reason"))});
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
    for (Ruling& ruling : rulings)
        lists.insert(lists.end(), {&ruling.spans, &ruling.accepted});
    for (ValueRuling& ruling : values)
        lists.push_back(&ruling.spans);
    return lists;
}

Range changedPlace(std::string_view before, std::string_view after)
{
    const std::array sides = {Decisions::parse(before), Decisions::parse(after)};
    for (const int side : {0, 1}) {
        const Decisions& own = sides.at(side);
        const Decisions& other = sides.at(1 - side);
        for (const Ruling& ruling : own.rulings) {
            const auto twin = std::ranges::find(other.rulings, ruling.extent, &Ruling::extent);
            if (twin == other.rulings.end() || rulingJson(*twin) != rulingJson(ruling))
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
    const auto has = [](const Decisions& all, const Ruling& ruling) {
        return std::ranges::any_of(all.rulings, [&](const Ruling& each) {
            return Decisions{{each}}.stored() == Decisions{{ruling}}.stored();
        });
    };
    std::erase_if(merged.rulings, [&](const Ruling& ruling) { return has(before, ruling) && !has(other, ruling); });
    for (const Ruling& ruling : other.rulings) {
        if (!has(before, ruling) &&
            std::ranges::none_of(merged.rulings, [&](const Ruling& own) { return own.extent.overlaps(ruling.extent); }))
            merged.rulings.push_back(ruling);
    }
    std::ranges::sort(merged.rulings, {}, [](const Ruling& ruling) { return ruling.extent.start; });
    for (const auto part : {&Decisions::added, &Decisions::struck})
        merged.*part =
            united(without(merged.*part, without(before.*part, other.*part)), without(other.*part, before.*part));
    mergeValues(merged.values, before.values, other.values);
    return merged.stored();
}

} // namespace spanbench
