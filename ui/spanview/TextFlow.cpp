#include "ui/spanview/TextFlow.h"

#include <numeric>

namespace spanbench::ui {

void TextFlow::setText(Text text)
{
    m_text = std::move(text);
    m_blocks = splitIntoBlocks(m_text);
    m_panes.assign(m_panes.size(), {});
    forgetLayouts();
}

void TextFlow::setGeometry(const ViewMetrics& metrics, int width)
{
    m_metrics = metrics;
    m_width = width;
    forgetLayouts();
}

void TextFlow::setOntology(Ontology ontology)
{
    m_ontology = std::move(ontology);
    m_cache.clear();
}

void TextFlow::setMarks(std::vector<MarkIndex> panes)
{
    m_panes = std::move(panes);
    forgetMarkPlaces();
}

void TextFlow::replaceMarks(Range stretch, std::vector<std::vector<Mark>> panes)
{
    for (size_t pane = 0; pane < panes.size(); ++pane)
        m_panes.at(pane).replace(stretch, std::move(panes[pane]));
    forgetMarkPlaces();
}

void TextFlow::forgetMarkPlaces()
{
    for (auto& entry : m_cache)
        entry.second.marksPlaced = false;
}

void TextFlow::forgetLayouts()
{
    m_cache.clear();
    const int perLine = std::max(1, int(m_width / (m_metrics.textHeight * 0.4)));
    m_heights.clear();
    for (const Block& block : m_blocks)
        m_heights.push_back((block.range.length() / perLine + 1) * (m_metrics.textHeight + m_metrics.laneHeight));
}

int TextFlow::blockOf(int offset) const
{
    const auto after =
        std::ranges::upper_bound(m_blocks, offset, {}, [](const Block& block) { return block.range.start; });
    return std::max(0, int(after - m_blocks.begin()) - 1);
}

const BlockLayout& TextFlow::layout(int block)
{
    constexpr size_t mostCached = 200;
    if (m_cache.size() >= mostCached && !m_cache.contains(block))
        m_cache.clear();
    Cached& cached = m_cache[block];
    if (!cached.layout) {
        cached.layout = std::make_unique<BlockLayout>(m_text, m_blocks[block], m_metrics, m_width);
        ++m_layoutCount;
    }
    if (!std::exchange(cached.marksPlaced, true)) {
        cached.layout->placeMarks(m_panes, m_ontology, m_metrics, m_ontology.structure == Structure::WholeDocument);
        m_heights[block] = cached.layout->height();
    }
    return *cached.layout;
}

double TextFlow::fractionAt(int block, int y) const
{
    const double above = std::accumulate(m_heights.begin(), m_heights.begin() + block, double(y));
    return std::clamp(above / std::accumulate(m_heights.begin(), m_heights.end(), 1.0), 0.0, 1.0);
}

std::pair<int, int> TextFlow::atFraction(double fraction) const
{
    double y = fraction * std::accumulate(m_heights.begin(), m_heights.end(), 1.0);
    int block = 0;
    for (; block + 1 < blockCount() && y >= m_heights[block]; ++block)
        y -= m_heights[block];
    return {block, int(y)};
}

} // namespace spanbench::ui
