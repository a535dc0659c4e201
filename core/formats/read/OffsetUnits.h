#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

/// "code points", in the user's language.
QString titleOf(OffsetUnit unit);
/// The code point at each offset in that unit, up to the text's end; -1 inside one. Not for tokens.
std::vector<int> offsetTable(const Text& text, OffsetUnit unit);

/// For Doccano, and for those spans that quote no text.
/// Converts offsets that may count code points, UTF-16 units or graphemes. Without `given`, the unit is that under
/// which the spans fall best on words; if that decides nothing, the records in doubt are rejected with both readings.
void convertOffsets(std::vector<Record>& records, std::optional<OffsetUnit> given, ReadContext& context,
                    const QString& file);

} // namespace spanbench
