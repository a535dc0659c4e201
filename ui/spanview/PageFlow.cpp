#include "ui/spanview/PageFlow.h"

#include "core/base/Error.h"

#include <algorithm>

namespace spanbench::ui {

void PageFlow::setGeometry(const QFont& font, int width)
{
    if (width == m_width && font == m_metrics.text)
        return;
    m_metrics = ViewMetrics(font);
    m_width = width;
    for (auto& each : m_entries)
        each.second.flow.setGeometry(m_metrics, width);
}

void PageFlow::setOntology(const Ontology& ontology)
{
    m_ontology = ontology;
    for (auto& each : m_entries)
        each.second.flow.setOntology(ontology);
}

void PageFlow::setPaneCount(int count)
{
    if (std::exchange(m_paneCount, count) != count)
        markStale([](DocumentIndex) { return true; });
}

PageFlow::Entry& PageFlow::put(DocumentIndex document, PageDocument content)
{
    const auto [found, fresh] = m_entries.try_emplace(document);
    Entry& entry = found->second;
    if (fresh) {
        entry.flow.setOntology(m_ontology);
        entry.flow.setGeometry(m_metrics, m_width);
    }
    const QString& text = content.document.text.string();
    if (!text.isSharedWith(entry.flow.text().string()) && text != entry.flow.text().string())
        entry.flow.setText(content.document.text);
    content.marks.resize(m_paneCount);
    std::vector<MarkIndex> indexes;
    indexes.reserve(m_paneCount);
    for (std::vector<Mark>& marks : content.marks)
        indexes.emplace_back(std::move(marks));
    entry.flow.setMarks(std::move(indexes));
    entry.content = std::move(content);
    entry.stale = false;
    return entry;
}

void PageFlow::markStale(const std::function<bool(DocumentIndex)>& isStale)
{
    for (auto& [document, entry] : m_entries)
        entry.stale = entry.stale || isStale(document);
}

void PageFlow::trim(int firstRow, int lastRow, DocumentIndex kept)
{
    constexpr int mostSpare = 60;
    constexpr qint64 mostCharacters = 200'000;
    const auto first = m_documents->begin() + firstRow;
    const auto last = m_documents->begin() + lastRow + 1;
    qint64 characters = 0;
    for (const auto& [document, entry] : m_entries)
        characters += document == kept ? 0 : entry.flow.text().length();
    if (std::ssize(m_entries) > last - first + mostSpare || characters > mostCharacters)
        std::erase_if(m_entries, [&](const auto& each) {
            return each.first != kept && std::find(first, last, each.first) == last;
        });
}

PageFlow::Entry& PageFlow::entry(int row)
{
    const DocumentIndex document = documentAt(row);
    const auto found = m_entries.find(document);
    if (found != m_entries.end() && !found->second.stale)
        return found->second;
    if (!m_reader || document < 0)
        return put(document, found == m_entries.end() ? PageDocument() : found->second.content);
    // This is called while painting, and one damaged document must not keep the others from being read.
    auto read = attempt([&] { return m_reader(document); });
    return put(
        document,
        read ? std::move(*read)
             : PageDocument{.document = {document, {}, Text(read.error())}, .state = State::Failed, .dimmed = true});
}

int PageFlow::heightOf(Place place)
{
    constexpr int documentGap = 4;
    return layout(place).height() + (place.block + 1 == entry(place.row).flow.blockCount() ? documentGap : 0);
}

bool PageFlow::step(Place& place, int direction)
{
    const int block = place.block + direction;
    const int row = place.row + direction;
    if (block >= 0 && block < entry(place.row).flow.blockCount())
        place = {place.row, block};
    else if (row >= 0 && row < rowCount())
        place = {row, direction > 0 ? 0 : entry(row).flow.blockCount() - 1};
    else
        return false;
    return true;
}

PageFlow::Place PageFlow::moved(Place place, int pixels)
{
    int y = place.y + pixels;
    while (y < 0 && step(place, -1))
        y += heightOf(place);
    for (int height = heightOf(place); y >= height && step(place, 1); height = heightOf(place))
        y -= height;
    place.y = y;
    return place;
}

PageFlow::Place PageFlow::placeOf(int row, int offset)
{
    Place place{row, entry(row).flow.blockOf(offset)};
    const BlockLayout& lines = layout(place);
    place.y = lines.lines()[lines.lineOf(offset)].top;
    return place;
}

PageFlow::Place PageFlow::end()
{
    Place place{rowCount() - 1, entry(rowCount() - 1).flow.blockCount() - 1};
    place.y = heightOf(place);
    return place;
}

PageFlow::Place PageFlow::atRows(double rows)
{
    const int row = std::clamp(int(rows), 0, rowCount() - 1);
    const auto [block, y] = entry(row).flow.atFraction(rows - row);
    return {row, block, y};
}

} // namespace spanbench::ui
