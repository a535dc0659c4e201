#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

/// Converts offsets that may count code points, UTF-16 units or graphemes. Without `given`, the unit is that under
/// which the spans fall best on words; if that decides nothing, the records in doubt are rejected with both readings.
void convertOffsets(std::vector<Record>& records, std::optional<OffsetUnit> given, ReadContext& context,
                    const QString& file);

} // namespace spanbench
