#include "core/base/Json.h"

namespace spanbench {

Json parseJson(std::string_view text)
{
    // Copying and writing a value recurse, so unbounded depth would overflow the stack.
    constexpr int deepest = 200;
    // Counted here, because with a callback the parser takes quadratic time on a long array of objects.
    int depth = 0;
    bool inString = false;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (inString) {
            inString = c != '"';
            i += c == '\\';
            continue;
        }
        inString = c == '"';
        depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
        if (depth > deepest + 1)
            return Json::value_t::discarded;
    }
    return Json::parse(text, nullptr, false);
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
