#pragma once

#include "core/review/Audit.h"
#include "core/review/DocumentReview.h"

namespace spanbench {

/// A document's gold spans, each with its provenance and its chosen or agreed values. `work` is what the round's
/// members have there, which tells what was suggested to them.
SpanList withProvenance(SpanList spans, const DocumentReview& review, const Round& round, const Audit::Result& audit,
                        const std::vector<Annotation>& work);

} // namespace spanbench
