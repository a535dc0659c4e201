#pragma once

#include "ui/spanview/BlockLayout.h"

#include <map>
#include <memory>

namespace spanbench::ui {

/// A text as a column of blocks that are laid out on demand. The heights of the others are estimates, good for a
/// scroll bar only, so a position is always a block and pixels within it.
class TextFlow {
public:
    struct Position {
        int block = 0;
        int y = 0;

        auto operator<=>(const Position&) const = default;
    };

    void setText(Text text);
    void setGeometry(const QFont& font, int width, bool compact = false);
    void setOntology(Ontology ontology);
    void setMarks(std::vector<MarkIndex> panes);

    const Text& text() const { return m_text; }
    const Ontology& ontology() const { return m_ontology; }
    const ViewMetrics& metrics() const { return m_metrics; }
    int paneCount() const { return int(m_panes.size()); }
    int blockCount() const { return int(m_blocks.size()); }
    int blockOf(int offset) const;
    bool isRightToLeft(int offset) const { return m_blocks[blockOf(offset)].rightToLeft; }

    /// Valid until the next call.
    const BlockLayout& layout(int block);
    /// How many blocks have had their lines broken, for tests of scale.
    int layoutCount() const { return m_layoutCount; }

    /// Stops at the ends of the text.
    Position moved(Position position, int pixels);
    Position end();
    qint64 estimatedY(Position position) const;
    Position atEstimatedY(qint64 y) const;

private:
    struct Cached {
        std::unique_ptr<BlockLayout> layout;
        bool marksPlaced = false;
    };

    void forgetLayouts();

    Text m_text;
    Ontology m_ontology;
    ViewMetrics m_metrics;
    int m_width = 100;
    std::vector<Block> m_blocks{1};
    std::vector<int> m_heights{0};
    std::vector<MarkIndex> m_panes{1};
    std::map<int, Cached> m_cache;
    int m_layoutCount = 0;
};

} // namespace spanbench::ui
