#pragma once

#include <QtGlobal>

namespace spanbench {

/// Tokens by the way in which they are priced, whatever way a provider counts them.
struct TokenUsage {
    qint64 input = 0;  // with the two cache counts
    qint64 output = 0; // with the reasoning
    qint64 cacheRead = 0;
    qint64 cacheWrite = 0;
    qint64 reasoning = 0;

    qint64 total() const { return input + output; }
    TokenUsage& operator+=(const TokenUsage& other)
    {
        input += other.input;
        output += other.output;
        cacheRead += other.cacheRead;
        cacheWrite += other.cacheWrite;
        reasoning += other.reasoning;
        return *this;
    }
    bool operator==(const TokenUsage&) const = default;
};

} // namespace spanbench
