#pragma once

#include "core/model/Span.h"

namespace spanbench::store {

/// The stored form of sorted spans: a few bytes each, so that 100,000 are read or written within a frame.
QByteArray encodeSpans(const SpanList& spans);
SpanList decodeSpans(std::string_view bytes);

} // namespace spanbench::store
