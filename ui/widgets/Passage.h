#pragma once

#include "core/text/Snippet.h"

#include <QColor>

class QPainter;
class QStyleOptionViewItem;

namespace spanbench::ui {

/// Paints a table's cell so that the matches of all rows stand in line. The match is washed with `mark`.
void paintPassage(QPainter& painter, const QStyleOptionViewItem& cell, const Snippet& snippet, const QColor& mark,
                  const QColor& ink);

} // namespace spanbench::ui
