#pragma once

#include "ui/spanview/BlockLayout.h"

#include <map>
#include <memory>

namespace spanbench::ui {

/// One document as a column of blocks that are laid out on demand. The heights of the others are estimates, good for a
/// scroll bar only.
class TextFlow {
public:
    void setText(Text text);
    void setGeometry(const ViewMetrics& metrics, int width);
    void setOntology(Ontology ontology);
    void setMarks(std::vector<MarkIndex> panes);
    void replaceMarks(Range stretch, std::vector<std::vector<Mark>> panes);

    const Text& text() const { return m_text; }
    const MarkIndex& marks(int pane) const { return m_panes[pane]; }
    int blockCount() const { return int(m_blocks.size()); }
    int blockOf(int offset) const;
    bool isRightToLeft(int offset) const { return m_blocks[blockOf(offset)].rightToLeft; }

    /// Valid until the next call.
    const BlockLayout& layout(int block);
    /// How many blocks have had their lines broken, for tests of scale.
    int layoutCount() const { return m_layoutCount; }

    /// How far down the text that place is, from 0 to 1.
    double fractionAt(int block, int y) const;
    /// The block, and the pixels within it.
    std::pair<int, int> atFraction(double fraction) const;

private:
    void forgetMarkPlaces();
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
