#pragma once

#include <QString>

namespace spanbench {

constexpr QLatin1StringView projectSuffix(".spanbench");

} // namespace spanbench
