#pragma once

#include "core/model/Ontology.h"
#include "ui/spanview/Blocks.h"
#include "ui/spanview/Marks.h"

#include <QFontMetricsF>
#include <QTextLayout>

class QPainter;

namespace spanbench::ui {

struct ViewMetrics {
    explicit ViewMetrics(const QFont& textFont = {});

    QFont text;
    QFont chip;
    QFontMetricsF chipMetrics;
    int textHeight;
    int laneHeight;
};

/// From left to right, in a pane's coordinates.
struct Extent {
    double left = 0;
    double right = 0;
};

/// The part of a mark that lies on one line.
struct Piece {
    Mark mark;
    std::vector<Extent> extents; // several where directions mix
    int underlineLane = 0;
    int chipLane = 0;
    QString chipText; // empty where the mark began on an earlier line
    Extent chip;
};

struct PaneLine {
    std::vector<Mark> marks;
    std::vector<Piece> pieces;
    int lanes = 0;
    int hidden = 0; // marks that found no lane
};

struct Line {
    Range range;
    int top = 0; // within the block
    int textHeight = 0;
    int height = 0;
    std::vector<PaneLine> panes;

    int laneTop(int lane, const ViewMetrics& metrics) const { return top + textHeight + lane * metrics.laneHeight; }
};

/// The geometry of one block, which all panes share, and which painting and hit tests both read.
/// Lines are broken once; marks only change their lanes and heights.
class BlockLayout {
public:
    BlockLayout(const Text& text, const Block& block, const ViewMetrics& metrics, int width);

    /// With `chipsOnly`, marks are listed under the text's last line and not drawn along it.
    /// A line whose marks are as before stays as it is, so another ontology needs a new layout.
    void placeMarks(const std::vector<MarkIndex>& panes, const Ontology& ontology, const ViewMetrics& metrics,
                    bool chipsOnly);

    const std::vector<Line>& lines() const { return m_lines; }
    int height() const { return m_lines.back().top + m_lines.back().height; }
    int lineAtY(int y) const;
    int lineOf(int offset) const;

    std::vector<Extent> extents(int line, Range range) const;
    /// The character under `x`, or the nearest one on the line.
    int characterAt(int line, double x) const;
    /// Whether the character at `offset` runs from right to left.
    bool isRightToLeft(int offset) const;
    void drawText(QPainter& painter, int line) const;

private:
    std::vector<Piece> piecesOn(int line, const std::vector<Mark>& marks, const Ontology& ontology,
                                const ViewMetrics& metrics, bool chipsOnly) const;
    int unitOf(int offset) const { return m_display.toUtf16(offset - m_block.range.start).index; }

    Block m_block;
    Text m_display;
    int m_width;
    bool m_mixed; // has right-to-left text
    QTextLayout m_layout;
    std::vector<Line> m_lines;
};

constexpr int badgeGap = 5;
constexpr int badgePadding = 5;

} // namespace spanbench::ui
