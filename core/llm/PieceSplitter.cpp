#include "core/llm/PieceSplitter.h"

#include "core/base/Json.h"

#include <algorithm>
#include <array>
#include <utility>

namespace spanbench {

void PieceSplitter::add(std::string_view bytes)
{
    while (!bytes.empty()) {
        // Spaces without a line end are one way of keeping a connection alive.
        if (m_line.empty())
            bytes.remove_prefix(std::min(bytes.size(), bytes.find_first_not_of(" \t\r")));
        const size_t end = bytes.find('\n');
        m_line += bytes.substr(0, end);
        if (end == std::string_view::npos)
            return;
        bytes.remove_prefix(end + 1);
        endLine();
        m_line.clear();
    }
}

void PieceSplitter::finish()
{
    endLine();
    m_line.clear();
    hand(m_event);
    hand(m_value);
}

void PieceSplitter::endLine()
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::string_view data = "data:";
    constexpr std::array otherFields{":", "event:", "id:", "retry:"};
    std::string_view line = m_line;
    if (line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());
    if (line.ends_with('\r'))
        line.remove_suffix(1);

    if (line.empty()) {
        hand(m_event);
    } else if (line.starts_with(data)) {
        m_hasEvents = true;
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(' ', data.size())));
        m_event.append(m_event.empty() ? "" : "\n").append(line);
    } else if (!m_value.empty()) {
        m_value.append("\n").append(line);
    } else if (line.starts_with('{') || line.starts_with('[')) {
        m_value = line;
        if (Json::accept(m_value))
            hand(m_value);
    } else if (std::ranges::none_of(otherFields, [&](const char* field) { return line.starts_with(field); })) {
        m_stray = true;
    }
}

void PieceSplitter::hand(std::string& piece)
{
    if (!piece.empty())
        m_take(std::exchange(piece, {}));
}

} // namespace spanbench
