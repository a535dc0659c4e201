#pragma once

#include "core/base/Strings.h"

namespace spanbench {

/// Whether a spreadsheet would take the cell for a formula, or would eat its apostrophe.
bool needsFormulaGuard(const QString& cell);
/// With its line end. A cell that needs it gets an apostrophe in front.
QString csvRow(const QStringList& cells);

} // namespace spanbench
