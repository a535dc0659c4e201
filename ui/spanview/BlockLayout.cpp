#include "ui/spanview/BlockLayout.h"

#include <QGlyphRun>
#include <QPainter>
#include <QTextLine>
#include <QTextOption>
#include <Qt>

#include <algorithm>
#include <cmath>

namespace spanbench::ui {
namespace {

constexpr int mostLanes = 8;
constexpr int lineGap = 2;
constexpr int chipGap = 6;
constexpr int narrowestMark = 5;

QFont chipFontFor(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.68);
    font.setWeight(QFont::DemiBold);
    return font;
}

bool hasRightToLeft(const Text& text)
{
    for (int i = 0; i < text.length(); ++i) {
        const QChar::Direction direction = QChar::direction(text.at(i));
        if (direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirRLO ||
            direction == QChar::DirAN)
            return true;
    }
    return false;
}

/// What is taken in each lane of one line.
class Lanes {
public:
    /// The furthest right that anything reaches which stands in the way of `extent`.
    std::optional<double> obstacle(int lane, Extent extent) const
    {
        std::optional<double> right;
        for (const Extent& taken : m_taken[lane]) {
            if (taken.left < extent.right - 0.5 && extent.left < taken.right - 0.5)
                right = std::max(right.value_or(0), taken.right);
        }
        return right;
    }
    void take(int lane, Extent extent) { m_taken[lane].push_back(extent); }

private:
    std::array<std::vector<Extent>, mostLanes> m_taken;
};

/// A chip that meets its neighbour's slides along its own span, and only then drops to a lower lane.
bool placeChip(Piece& piece, Lanes& chips, double furthestStart, int width)
{
    const double length = piece.chip.right - piece.chip.left;
    for (piece.chipLane = piece.underlineLane; piece.chipLane < mostLanes; ++piece.chipLane) {
        for (double left = piece.chip.left;
             left == piece.chip.left || (left <= furthestStart && left + length <= width);) {
            const auto obstacle = chips.obstacle(piece.chipLane, {left, left + length + chipGap});
            if (!obstacle) {
                piece.chip = {left, left + length};
                chips.take(piece.chipLane, {left, left + length + chipGap});
                return true;
            }
            left = *obstacle;
        }
    }
    return false;
}

/// Shorter marks lie nearer to the text. Returns the number of lanes in use.
int assignLanes(PaneLine& line, int width)
{
    std::ranges::stable_sort(line.pieces, {}, [](const Piece& piece) { return piece.mark.range.length(); });
    Lanes underlines;
    for (Piece& piece : line.pieces) {
        const auto blocked = [&](Extent extent) {
            return underlines.obstacle(piece.underlineLane, extent).has_value();
        };
        while (piece.underlineLane < mostLanes && std::ranges::any_of(piece.extents, blocked))
            ++piece.underlineLane;
        for (size_t i = 0; piece.underlineLane < mostLanes && i < piece.extents.size(); ++i)
            underlines.take(piece.underlineLane, piece.extents[i]);
    }

    std::ranges::stable_sort(line.pieces, {},
                             [](const Piece& piece) { return std::pair(piece.underlineLane, piece.chip.left); });
    Lanes chips;
    int used = 0;
    for (Piece& piece : line.pieces) {
        piece.chipLane = piece.underlineLane;
        const double furthestStart = piece.extents.empty() ? width : piece.extents.back().right - 2 * chipGap;
        if (!piece.chipText.isEmpty())
            placeChip(piece, chips, furthestStart, width);
        used = std::max(used, std::min(mostLanes, piece.chipLane + 1));
    }
    line.hidden = int(std::erase_if(line.pieces, [](const Piece& piece) { return piece.chipLane >= mostLanes; }));
    return used + (line.hidden > 0);
}

} // namespace

ViewMetrics::ViewMetrics(const QFont& textFont)
    : text(textFont), chip(chipFontFor(textFont)), chipMetrics(chip), textHeight(QFontMetrics(textFont).height()),
      laneHeight(int(std::ceil(chipMetrics.height())) + 1)
{
}

BlockLayout::BlockLayout(const Text& text, const Block& block, const ViewMetrics& metrics, int width)
    : m_block(block), m_display(displayText(text, block.range)), m_width(width), m_mixed(hasRightToLeft(m_display)),
      m_layout(m_display.string(), metrics.text)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(block.rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setAlignment(Qt::AlignAbsolute | (block.rightToLeft ? Qt::AlignRight : Qt::AlignLeft));
    option.setTabStopDistance(metrics.textHeight * 1.5);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        const int start = block.range.start + m_display.fromUtf16({line.textStart()});
        const int end = block.range.start + m_display.fromUtf16({line.textStart() + line.textLength()});
        m_lines.push_back({.range = {start, end}, .textHeight = std::max(metrics.textHeight, int(line.height()))});
    }
    m_layout.endLayout();
}

void BlockLayout::placeMarks(const std::vector<MarkIndex>& panes, const Ontology& ontology, const ViewMetrics& metrics,
                             bool chipsOnly)
{
    const bool blank = m_display.trimmed(m_display.whole()).isEmpty();
    int top = 0;
    for (int index = 0; index < std::ssize(m_lines); ++index) {
        Line& line = m_lines[index];
        line.panes.resize(panes.size());
        int lanes = 0;
        for (size_t pane = 0; pane < panes.size(); ++pane) {
            PaneLine& placed = line.panes[pane];
            if (std::vector<Mark> marks = panes[pane].overlapping(line.range); marks != placed.marks) {
                placed.pieces = piecesOn(index, marks, ontology, metrics, chipsOnly);
                placed.marks = std::move(marks);
                placed.lanes = assignLanes(placed, m_width);
            }
            lanes = std::max(lanes, placed.lanes);
        }
        const auto hasNoChips = [](const PaneLine& pane) {
            return std::ranges::all_of(pane.pieces, &QString::isEmpty, &Piece::chipText);
        };
        constexpr int underlineOnly = 6;
        const int below =
            lanes == 1 && std::ranges::all_of(line.panes, hasNoChips) ? underlineOnly : lanes * metrics.laneHeight;
        line.top = top;
        line.height = blank && lanes == 0 ? line.textHeight / 2 : line.textHeight + below + lineGap;
        top += line.height;
    }
}

std::vector<Piece> BlockLayout::piecesOn(int line, const std::vector<Mark>& marks, const Ontology& ontology,
                                         const ViewMetrics& metrics, bool chipsOnly) const
{
    const Range range = m_lines[line].range;
    std::vector<Piece> pieces;
    for (const Mark& mark : marks) {
        if (chipsOnly && mark.range.end > range.end)
            continue;
        Piece piece{mark, chipsOnly ? std::vector<Extent>() : extents(line, mark.range)};
        if (chipsOnly || mark.range.start >= range.start) {
            const double badge =
                mark.badge ? metrics.chipMetrics.horizontalAdvance(mark.badge->text) + badgeGap + 2 * badgePadding : 0;
            piece.chipText = metrics.chipMetrics.elidedText(ontology.label(mark.label).name.simplified(),
                                                            Qt::ElideMiddle, std::max(40.0, m_width * 0.9 - badge));
            if (mark.details)
                piece.chipText += u' ' + mark.details->signs;
            const double length = metrics.chipMetrics.horizontalAdvance(piece.chipText) + badge;
            double left = 0;
            if (!chipsOnly) {
                const Extent first = extents(line, {mark.range.start, mark.range.start + 1}).front();
                left = isRightToLeft(mark.range.start) ? first.right - (length - badge) : first.left;
            }
            left = std::max(0.0, std::min(left, m_width - length));
            piece.chip = {left, left + length};
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

int BlockLayout::lineAtY(int y) const
{
    return std::max(0, int(std::ranges::upper_bound(m_lines, y, {}, &Line::top) - m_lines.begin()) - 1);
}

int BlockLayout::lineOf(int offset) const
{
    const auto after = std::ranges::upper_bound(m_lines, offset, {}, [](const Line& line) { return line.range.start; });
    return std::max(0, int(after - m_lines.begin()) - 1);
}

std::vector<Extent> BlockLayout::extents(int line, Range range) const
{
    const Range own = m_lines[line].range;
    if (!range.overlaps(own))
        return {};
    const int from = unitOf(std::max(range.start, own.start));
    int to = unitOf(std::min(range.end, own.end));
    // The space at which a line wraps is not worth an underline.
    while (range.end > own.end && to > from + 1 && m_display.string()[to - 1] == u' ')
        --to;

    const QTextLine textLine = m_layout.lineAt(line);
    std::vector<Extent> runs;
    if (m_mixed) {
        for (const QGlyphRun& run : textLine.glyphRuns(from, to - from))
            runs.push_back({run.boundingRect().left(), run.boundingRect().right()});
        std::ranges::sort(runs, {}, &Extent::left);
    }
    if (runs.empty()) {
        const auto [left, right] = std::minmax({textLine.cursorToX(from), textLine.cursorToX(to)});
        runs.push_back({left, right});
    }
    std::vector<Extent> merged;
    for (const Extent& run : runs) {
        if (!merged.empty() && run.left <= merged.back().right + 1)
            merged.back().right = std::max(merged.back().right, run.right);
        else
            merged.push_back({run.left, std::max(run.right, run.left + (runs.size() == 1 ? narrowestMark : 0))});
    }
    return merged;
}

int BlockLayout::characterAt(int line, double x) const
{
    const Range range = m_lines[line].range;
    const int last = std::max(range.start, range.end - 1);
    if (!m_mixed) {
        const int unit = m_layout.lineAt(line).xToCursor(x, QTextLine::CursorOnCharacter);
        return std::clamp(m_block.range.start + m_display.fromUtf16({unit}), range.start, last);
    }
    // Where directions meet, one cursor position stands for two places, so the glyphs themselves are asked.
    int nearest = range.start;
    double least = std::numeric_limits<double>::max();
    for (int offset = range.start; offset < range.end && least > 0; ++offset) {
        const Extent extent = extents(line, {offset, offset + 1}).front();
        const double distance = std::max({0.0, extent.left - x, x - extent.right});
        if (distance < least) {
            least = distance;
            nearest = offset;
        }
    }
    return nearest;
}

bool BlockLayout::isRightToLeft(int offset) const
{
    if (!m_mixed)
        return false;
    const int unit = unitOf(offset);
    const auto runs = m_layout.lineAt(lineOf(offset)).glyphRuns(unit, unitOf(offset + 1) - unit);
    return runs.isEmpty() ? m_block.rightToLeft : runs.first().isRightToLeft();
}

void BlockLayout::drawText(QPainter& painter, int line) const
{
    m_layout.lineAt(line).draw(&painter, QPointF(0, m_lines[line].top));
}

} // namespace spanbench::ui
