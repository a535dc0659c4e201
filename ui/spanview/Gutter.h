#pragma once

#include "ui/spanview/BlockLayout.h"
#include "ui/spanview/PageDocument.h"

#include <QRect>

class QPainter;

namespace spanbench::ui {

// What stands beside the text: a document's state, id and time code, and the keys of a jump.

/// For documents whose ids are like this one's, at most `most`.
int gutterWidthFor(const Document& document, const ViewMetrics& metrics, int most);
/// `box` is as tall as the document's first line.
void paintGutter(QPainter& painter, const QRect& box, const PageDocument& content, bool current,
                 const ViewMetrics& metrics);
/// With its top left corner there.
void paintKeyTag(QPainter& painter, QPoint corner, QChar key, const ViewMetrics& metrics);

} // namespace spanbench::ui
