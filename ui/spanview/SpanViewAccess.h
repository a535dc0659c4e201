#pragma once

#include "ui/spanview/LinePainter.h"

namespace spanbench::ui {

class SpanView;

// A screen reader gets the current document as the view's text, and the selection as its own.

void installSpanViewAccess();
void announceText(SpanView& view);
void announceSelection(SpanView& view);

/// That of the selected span, else the selected text.
Range selectedRange(const Highlight& highlight);

} // namespace spanbench::ui
