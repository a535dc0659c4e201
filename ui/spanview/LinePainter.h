#pragma once

#include "ui/spanview/BlockLayout.h"
#include <span>

class QPainter;

namespace spanbench::ui {

/// What the user is pointing at in one pane.
struct Highlight {
    Range selection;
    SpanList outlined;
    /// The span whose edges can be dragged.
    std::optional<Range> grips;
    Range hovered;
    /// The passage that is being talked about.
    Range spotlight;
    /// What the search has found, sorted.
    std::span<const Range> hits;
    bool dimmed = false;
};

/// Paints one line of one pane, with the painter's origin at the block's top left.
void paintLine(QPainter& painter, const BlockLayout& layout, int line, int pane, const Highlight& highlight,
               const Ontology& ontology, const ViewMetrics& metrics);

/// Where on a line the start or the end of a range lies, if it lies on that line.
std::optional<double> edgeX(const BlockLayout& layout, int line, Range range, bool start);

} // namespace spanbench::ui
