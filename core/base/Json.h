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

} // namespace spanbench

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(spanbench::Json& json, const QString& text) { json = text.toStdString(); }
};
