#pragma once

#include "core/model/Span.h"

namespace spanbench {

/// Which reference spans have a partner of their label that shares a character with them, in a one-to-one matching of
/// maximum size.
std::vector<bool> matchOverlapping(const SpanList& reference, const SpanList& prediction);

} // namespace spanbench
