#pragma once

#include "core/model/Span.h"

namespace spanbench {

/// Why the judge ruled as they did on one passage.
struct RulingReason {
    Range range;
    QString text;
};

/// Empty if there are none.
std::string storedReasons(const std::vector<RulingReason>& reasons);
/// Without those that lie outside a text of that length.
std::vector<RulingReason> parseReasons(std::string_view stored, int length);

} // namespace spanbench
