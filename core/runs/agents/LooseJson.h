#pragma once

#include "core/base/Json.h"

#include <functional>

namespace spanbench {

struct LooseJson {
    Json value; // null if there is none
    bool cutShort = false;
};

/// The first array or object in a reply that `wanted` accepts, through talk, fences and trailing commas. Of one that
/// is cut off, what was whole is kept.
LooseJson findJson(const QString& reply, const std::function<bool(const Json&)>& wanted);

} // namespace spanbench
