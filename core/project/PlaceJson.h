#pragma once

#include "core/base/Json.h"
#include "core/model/Ontology.h"
#include "core/model/Position.h"

namespace spanbench {

struct OutgoingRecord;

// The lines of the queues that commands write: doubtful gold, and disputes.

Json spansToJson(const SpanList& spans, const Ontology& ontology);
/// Its document, by id and by number; its offsets; its text; and the spans that are suggested there.
Json placeToJson(const OutgoingRecord& record, Range range, const SpanList& suggested, const Ontology& ontology);

} // namespace spanbench
