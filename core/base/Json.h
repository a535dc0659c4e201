#pragma once

#include "core/base/Strings.h"

#include <nlohmann/json.hpp>

namespace spanbench {

using Json = nlohmann::ordered_json;

/// Never throws: input that is malformed, or nested beyond any real use, gives a discarded value.
Json parseJson(std::string_view text);
std::string dumpJson(const Json& value, int indent = -1);

/// These read foreign JSON, where any member may be absent or of another type.
const Json& member(const Json& object, const char* key);
QString stringOf(const Json& value);
qint64 integerOf(const Json& value, qint64 fallback = 0);
/// Leaves `value` as it is unless the member is there with a fitting type.
template <class T>
void readMember(const Json& object, const char* key, T& value)
{
    const Json& found = member(object, key);
    if constexpr (std::is_same_v<T, QString>)
        value = found.is_string() ? stringOf(found) : value;
    else if (std::is_same_v<T, bool> ? found.is_boolean() : found.is_number())
        value = found.get<T>();
}

} // namespace spanbench

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(spanbench::Json& json, const QString& text) { json = text.toStdString(); }
};
