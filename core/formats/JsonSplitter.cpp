#include "core/formats/JsonSplitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace

JsonSplitter::JsonSplitter(Utf8Stream stream) : m_stream(std::move(stream))
{
    fill();
    detectLayout();
}

bool JsonSplitter::fill()
{
    m_buffer.erase(0, std::exchange(m_position, 0));
    return m_stream.appendTo(m_buffer);
}

void JsonSplitter::detectLayout()
{
    if (m_buffer.find('\n') == std::string::npos && m_buffer.find('\r') != std::string::npos)
        m_lineEnd = '\r';
    static const QRegularExpression spread(uR"(^\s*(\[\s*[{\[\]]|\{[ \t]*[\r\n]+\s*"))"_s);
    m_byBraces = spread.match(QString::fromUtf8(m_buffer.substr(0, 4096))).hasMatch();
}

bool JsonSplitter::skipSeparators()
{
    while (m_position < m_buffer.size() || fill()) {
        const char c = m_buffer[m_position];
        // Files that were joined with `cat` have a mark at the start of each part.
        if (c == byteOrderMark[0] && m_buffer.size() - m_position < byteOrderMark.size())
            fill();
        if (std::string_view(m_buffer).substr(m_position).starts_with(byteOrderMark)) {
            m_position += byteOrderMark.size();
            continue;
        }
        // Within the array, a bracket opens a record, such as spaCy's pair of a text and its spans.
        if (m_byBraces && (c == ']' || (c == '[' && !m_inArray)))
            m_inArray = c == '[';
        else if (c != ' ' && c != '\t' && c != '\r' && c != '\n' && c != '\x1A' && (c != ',' || !m_byBraces))
            return true;
        m_line += c == m_lineEnd;
        ++m_position;
    }
    if (m_inArray)
        throw Error(Error::BadInput, tr("%1:%2: The file ends before its array is closed. It seems to be cut short.")
                                         .arg(m_stream.name(), QString::number(m_line)));
    return false;
}

size_t JsonSplitter::lineLength()
{
    for (size_t searched = 0;;) {
        if (const size_t end = m_buffer.find(m_lineEnd, m_position + searched); end != std::string::npos)
            return end - m_position;
        searched = m_buffer.size() - m_position;
        if (!fill())
            return searched;
    }
}

size_t JsonSplitter::objectLength()
{
    size_t length = 0;
    const char opening = m_buffer[m_position];
    const char closing = opening == '{' ? '}' : ']';
    bool inString = false;
    bool escaped = false;
    for (qint64 depth = 0; m_position + length < m_buffer.size() || fill();) {
        const char c = m_buffer[m_position + length++];
        m_line += c == m_lineEnd;
        if (inString) {
            inString = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '"') {
            inString = true;
        } else if (c == opening) {
            ++depth;
        } else if (c == closing && --depth == 0) {
            break;
        }
    }
    return length;
}

std::optional<std::string_view> JsonSplitter::next()
{
    if (!skipSeparators())
        return std::nullopt;
    m_pieceLine = m_line;
    const size_t length =
        m_byBraces && (m_buffer[m_position] == '{' || m_buffer[m_position] == '[') ? objectLength() : lineLength();
    m_position += length;
    return std::string_view(m_buffer).substr(m_position - length, length);
}

} // namespace spanbench
