#pragma once

#include "core/model/Span.h"

namespace spanbench {

/// How far each edge of a prediction may lie from that of a reference span of this length.
int relaxedTolerance(int length);

/// Which reference spans have a partner in a one-to-one relaxed matching of maximum size.
std::vector<bool> matchRelaxed(const SpanList& reference, const SpanList& prediction);

} // namespace spanbench
