#pragma once

#include "core/base/Json.h"

#include <functional>

namespace spanbench {

/// An array or object in a reply.
struct LooseJson {
    Json value = Json::value_t::null; // discarded if it is malformed
    bool cutShort = false;
    size_t start = 0; // in the reply's bytes
    size_t end = 0;
};

/// Visits the outermost arrays and objects of a reply until `visit` returns false, through talk, fences, trailing
/// commas and Python's spelling. Of one that is cut off, what was whole is kept. After a malformed one come those
/// inside it.
void forEachJson(std::string_view reply, const std::function<bool(const LooseJson&)>& visit);

/// What an object says under a key such as "error" or "refusal", or by its "status". Empty if it reports no failure.
QString failureIn(const Json& object);

/// Whether a key is one under which models explain an answer, such as "reasoning".
bool isCommentKey(const QString& key);

} // namespace spanbench
