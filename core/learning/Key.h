#pragma once

#include "core/model/Span.h"

#include <cstdint>

namespace spanbench::learning {

/// Stands for a word, a shape or a feature. Unlike qHash(), it is the same in every process and on every machine.
using Key = std::uint32_t;
/// For where two things must never be mistaken for each other.
using LongKey = std::uint64_t;

constexpr LongKey extended(LongKey key, std::uint64_t part)
{
    key = (key + part + 1) * 0x9E3779B97F4A7C15ULL;
    return key ^ (key >> 29);
}

inline LongKey withSpans(LongKey key, const SpanList& spans)
{
    for (const Span& span : spans)
        key = extended(extended(extended(key, span.start), span.end), span.label);
    return extended(key, 0);
}

template <class... Parts>
constexpr Key keyOf(Parts... parts)
{
    LongKey key = 0;
    ((key = extended(key, std::uint64_t(parts))), ...);
    return Key(key >> 16);
}

} // namespace spanbench::learning
