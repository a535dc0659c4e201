#include "core/model/RulingReason.h"

#include "core/base/Json.h"

namespace spanbench {

std::string storedReasons(const std::vector<RulingReason>& reasons)
{
    Json json;
    for (const auto& [range, text] : reasons)
        json.push_back({{"start", range.start}, {"end", range.end}, {"text", text}});
    return reasons.empty() ? std::string() : dumpJson(json);
}

std::vector<RulingReason> parseReasons(std::string_view stored, int length)
{
    std::vector<RulingReason> reasons;
    const Json json = parseJson(stored);
    for (const Json& each : json.is_array() ? json : Json::array()) {
        const qint64 start = integerOf(member(each, "start"));
        const qint64 end = integerOf(member(each, "end"));
        if (start >= 0 && start < end && end <= length)
            reasons.push_back({{int(start), int(end)}, stringOf(member(each, "text"))});
    }
    return reasons;
}

} // namespace spanbench
