#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace spanbench {

/// Cuts a response into its pieces while it arrives: the data of server-sent events, lines of JSON, or one JSON
/// value. A server may send any of these, whichever was asked for. Only the piece under way is held.
class PieceSplitter {
public:
    using Taker = std::function<void(std::string_view piece)>;

    explicit PieceSplitter(Taker take) : m_take(std::move(take)) {}

    void add(std::string_view bytes);
    /// Hands over what the response left unended.
    void finish();

    size_t heldBytes() const { return m_line.size() + m_event.size() + m_value.size(); }
    /// Lines came that belong to no piece, and it is no stream of events, in which such lines are allowed.
    bool hasStrayLines() const { return m_stray && !m_hasEvents; }

private:
    void endLine();
    void hand(std::string& piece);

    Taker m_take;
    std::string m_line;
    std::string m_event;
    std::string m_value; // JSON that goes on over several lines
    bool m_hasEvents = false;
    bool m_stray = false;
};

} // namespace spanbench
