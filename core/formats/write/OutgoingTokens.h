#pragma once

#include "core/formats/UnifiedWriter.h"

namespace spanbench {

/// Words and signs, cut also at every edge of a span. Chinese is cut into characters.
std::vector<Range> tokensOf(const OutgoingRecord& record);
/// The first and the last token of a span that has no white space at its edges.
std::pair<int, int> tokensOfSpan(const Span& span, const std::vector<Range>& tokens);
/// IOB2, for spans that do not overlap.
QStringList tagsOf(const OutgoingRecord& record, const std::vector<Range>& tokens, const Ontology& ontology);

} // namespace spanbench
