#pragma once

#include "core/model/Span.h"

namespace spanbench::learning {

/// No sentence has more code points than this.
constexpr int longestSentence = 2000;

/// The sentences that overlap `within`, without the white space between them. They end at line ends and full stops.
/// Unlike cutText(), it reads only the text nearby, and gives the same sentences from wherever it starts.
std::vector<Range> sentencesIn(const Text& text, Range within);

/// The spans that overlap `range`, but for any that starts more than a longest sentence before it. It searches by
/// halving.
SpanList spansNear(const SpanList& spans, Range range);
SpanList spansStartingIn(const SpanList& spans, Range range);

} // namespace spanbench::learning
