#pragma once

#include "core/base/Json.h"

namespace spanbench {

/// For a run's settings that people have typed, where a misspelt key would otherwise cost a whole run. Throws, naming
/// `place` and the member at fault.
void checkSettings(const Json& settings, const QString& place);

} // namespace spanbench
