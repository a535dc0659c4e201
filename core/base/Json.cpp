#include "core/base/Json.h"

namespace spanbench {

Json parseJson(std::string_view text)
{
    // Copying and writing a value recurse, so unbounded depth would overflow the stack.
    constexpr int deepest = 200;
    bool tooDeep = false;
    const auto watchDepth = [&](int depth, Json::parse_event_t, Json&) {
        tooDeep = tooDeep || depth > deepest;
        return !tooDeep;
    };
    Json value = Json::parse(text, watchDepth, false);
    return tooDeep ? Json(Json::value_t::discarded) : value;
}

std::string dumpJson(const Json& value, int indent)
{
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& object, const char* key)
{
    static const Json absent;
    if (!object.is_object())
        return absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

QString stringOf(const Json& value)
{
    return value.is_string() ? fromUtf8(value.get_ref<const std::string&>()) : QString();
}

qint64 integerOf(const Json& value, qint64 fallback)
{
    bool isNumber = value.is_number();
    const double number = value.is_string() ? stringOf(value).toDouble(&isNumber) : isNumber ? value.get<double>() : 0;
    return value.is_number_integer()             ? value.get<qint64>()
           : isNumber && std::abs(number) < 9e15 ? qint64(number)
                                                 : fallback;
}

} // namespace spanbench
