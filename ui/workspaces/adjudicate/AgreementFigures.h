#pragma once

#include "core/review/ReviewBoard.h"
#include "ui/widgets/FigureTable.h"

namespace spanbench::ui {

/// Rows for a FigureTable with the columns P, R and F1: each member against the rulings.
QList<FigureTable::Row> rowsAgainstRulings(const ReviewBoard& board);

/// "95%: 0.71–0.78"; empty where there is none.
QString agreementRange(const std::optional<Interval>& interval);

} // namespace spanbench::ui
