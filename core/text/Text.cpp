#include "core/text/Text.h"

#include <algorithm>

namespace spanbench {

Text::Text(QString string) : m_string(std::move(string))
{
    const QStringView units(m_string);
    for (qsizetype i = 0; i + 1 < units.size(); ++i) {
        if (units[i].isHighSurrogate() && units[i + 1].isLowSurrogate())
            m_astral.push_back(int(i - qsizetype(m_astral.size())));
    }
}

Utf16 Text::toUtf16(int offset) const
{
    return {offset + int(std::ranges::lower_bound(m_astral, offset) - m_astral.begin())};
}

int Text::fromUtf16(Utf16 position) const
{
    const auto begunBefore = std::ranges::partition_point(
        m_astral, [&](const int& offset) { return offset + (&offset - m_astral.data()) < position.index; });
    return position.index - int(begunBefore - m_astral.begin());
}

char32_t Text::at(int offset) const
{
    const int index = toUtf16(offset).index;
    const QChar unit = m_string[index];
    if (unit.isHighSurrogate() && index + 1 < m_string.size() && m_string[index + 1].isLowSurrogate())
        return QChar::surrogateToUcs4(unit, m_string[index + 1]);
    return unit.unicode();
}

QString Text::slice(Range range) const
{
    const int from = toUtf16(range.start).index;
    return m_string.mid(from, toUtf16(range.end).index - from);
}

Range Text::trimmed(Range range) const
{
    while (!range.isEmpty() && QChar::isSpace(at(range.start)))
        ++range.start;
    while (!range.isEmpty() && QChar::isSpace(at(range.end - 1)))
        --range.end;
    return range;
}

int codePointCount(std::string_view utf8)
{
    return int(std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace spanbench
