#include "core/runs/inline/ReplyAlignment.h"

#include "core/text/Boundaries.h"

#include <numeric>

namespace spanbench {
namespace {

std::u32string digitsOf(const FoldedText& text, Range units)
{
    std::u32string digits;
    std::copy_if(text.units.begin() + units.start, text.units.begin() + units.end, std::back_inserter(digits),
                 [](char32_t c) { return QChar::isDigit(c); });
    return digits;
}

/// A measure of likeness that swapped letters do not lower.
int sharedUnits(std::u32string a, std::u32string b)
{
    std::ranges::sort(a);
    std::ranges::sort(b);
    std::u32string shared;
    std::ranges::set_intersection(a, b, std::back_inserter(shared));
    return int(shared.size());
}

} // namespace

ReplyAlignment::ReplyAlignment(const Text& source, const FoldedText& foldedSource, const TaggedReply& reply,
                               const Progress& progress)
    : m_source(source), m_foldedSource(foldedSource), m_reply(reply), m_copy(fold(reply.text))
{
    align(progress);
    measure();
}

void ReplyAlignment::align(const Progress& progress)
{
    std::vector<bool> cohesive(m_copy.size());
    int reached = 0;
    for (const TaggedReply::Mark& mark : m_reply.marks) {
        const Range units = unitsOf(mark.range);
        for (int unit = std::max(reached, units.start + 1); mark.closed && mark.label && unit < units.end; ++unit) {
            cohesive[unit] = true;
            reached = unit;
        }
    }
    if (!alignWithoutEcho(cohesive, progress))
        m_places = alignTexts(m_foldedSource, m_copy, cohesive, progress);
}

/// Some models repeat the input before or after their answer. The copy with the tags is the one that counts.
bool ReplyAlignment::alignWithoutEcho(const std::vector<bool>& cohesive, const Progress& progress)
{
    const int length = m_foldedSource.size();
    if ((m_reply.marks.empty() && m_reply.keptTags.empty()) || m_copy.size() < length * 3 / 2)
        return false;
    FoldedText masked = m_copy;
    for (int at = 0; (at = findUnits(m_copy.units, m_foldedSource.units, at)) >= 0; at += length) {
        const Range echo = m_copy.originOf({at, at + length});
        const auto inEcho = [&](const TaggedReply::Mark& mark) { return mark.label && mark.range.overlaps(echo); };
        if (std::ranges::none_of(m_reply.marks, inEcho)) {
            std::fill_n(masked.units.begin() + at, length, U'\0');
            m_echoes.push_back(echo);
        }
    }
    if (m_echoes.empty())
        return false;
    m_places = alignTexts(m_foldedSource, masked, cohesive, progress);
    measure();
    return m_coverage.equal >= length * 0.7;
}

bool ReplyAlignment::isEqual(int unit) const
{
    return m_places[unit] != unaligned && m_foldedSource.units[m_places[unit]] == m_copy.units[unit];
}

void ReplyAlignment::measure()
{
    m_coverage = {.source = m_foldedSource.size()};
    m_stretch = {};
    for (int unit = 0; unit < m_copy.size(); ++unit) {
        if (isEqual(unit))
            m_stretch = {m_coverage.equal++ == 0 ? unit : m_stretch.start, unit + 1};
    }
    m_coverage.stretch = m_stretch.length();
    m_coverage.talk = m_copy.size() - m_stretch.length();
    if (m_stretch.isEmpty())
        return;
    m_coverage.missingHead = m_places[m_stretch.start];
    m_coverage.missingTail = m_foldedSource.size() - 1 - m_places[m_stretch.end - 1];
}

Range ReplyAlignment::wholeWordsOf(Range units) const
{
    while (!m_copy.wordStart[units.start] && units.start > 0)
        --units.start;
    while (units.end < m_copy.size() && !m_copy.wordStart[units.end])
        ++units.end;
    return m_copy.originOf(units);
}

Range ReplyAlignment::copy() const
{
    return m_stretch.isEmpty() ? Range() : wholeWordsOf(m_stretch);
}

std::vector<Range> ReplyAlignment::additions() const
{
    if (m_stretch.isEmpty())
        return {};
    Range lines = copy();
    while (lines.start > 0 && m_reply.text.at(lines.start - 1) != U'\n')
        --lines.start;
    while (lines.end < m_reply.text.length() && m_reply.text.at(lines.end) != U'\n')
        ++lines.end;
    const Range units = unitsOf(lines);
    std::vector<Range> added;
    for (int unit = units.start; unit < units.end; ++unit) {
        if (isEqual(unit))
            continue;
        const Range word = wholeWordsOf({unit, unit + 1});
        if (!added.empty() && m_copy.unitAt(word.start) <= m_copy.unitAt(added.back().end))
            added.back().end = word.end;
        else
            added.push_back(word);
        unit = std::max(unit, m_copy.unitAt(word.end) - 1);
    }
    return added;
}

bool ReplyAlignment::isCopied(Range inReply) const
{
    if (std::ranges::any_of(m_echoes, [&](Range echo) { return echo.overlaps(inReply); }))
        return true;
    const Range units = unitsOf(inReply);
    for (int unit = units.start; unit < units.end; ++unit) {
        if (!isEqual(unit) || (unit > units.start && m_places[unit] != m_places[unit - 1] + 1))
            return false;
    }
    return true;
}

bool ReplyAlignment::enclosesAll(Range inReply) const
{
    const Range units = unitsOf(inReply);
    return units.start <= m_stretch.start && units.end >= m_stretch.end;
}

/// Where the model mended the first or last letters of a word, the span takes in the source's spelling of it.
Range ReplyAlignment::widenedToWords(Range units, Range inSource) const
{
    const auto isPlaced = [this](const int& place) { return isEqual(int(&place - m_places.data())); };
    const auto continuesWord = [](const FoldedText& text, int unit) {
        return unit < text.size() && !text.wordStart[unit];
    };
    if (!continuesWord(m_copy, units.start) && continuesWord(m_foldedSource, inSource.start)) {
        const auto before = std::find_if(m_places.rend() - units.start, m_places.rend(), isPlaced);
        const int free = before == m_places.rend() ? 0 : *before + 1;
        while (inSource.start > free && continuesWord(m_foldedSource, inSource.start))
            --inSource.start;
    }
    if (!continuesWord(m_copy, units.end) && continuesWord(m_foldedSource, inSource.end)) {
        const auto after = std::find_if(m_places.begin() + units.end, m_places.end(), isPlaced);
        const int free = after == m_places.end() ? m_foldedSource.size() : *after;
        while (inSource.end < free && continuesWord(m_foldedSource, inSource.end))
            ++inSource.end;
    }
    return inSource;
}

std::variant<Range, DroppedSpan> ReplyAlignment::place(Range inReply) const
{
    const Range units = unitsOf(inReply);
    if (units.isEmpty())
        return DroppedSpan{.reason = tr("The tags enclose no text.")};
    Range placed = units;
    while (!placed.isEmpty() && m_places[placed.start] == unaligned)
        ++placed.start;
    while (!placed.isEmpty() && m_places[placed.end - 1] == unaligned)
        --placed.end;
    if (placed.isEmpty())
        return DroppedSpan{.reason = tr("It is not in the source at this place.")};

    const Range inSource = widenedToWords(units, {m_places[placed.start], m_places[placed.end - 1] + 1});
    const Range range = m_source.trimmed(m_foldedSource.originOf(inSource));
    const std::u32string given = m_copy.units.substr(units.start, units.length());
    const std::u32string found = m_foldedSource.units.substr(inSource.start, inSource.length());
    if (given == found)
        return range;
    if (sharedUnits(given, found) * 2 <= std::max(units.length(), inSource.length()))
        return DroppedSpan{.reason = tr("It is not in the source at this place."), .nearMatch = range};
    // In a long span, a passage that was dropped or added may hold numbers of its own.
    constexpr int shortSpan = 60;
    if (units.length() <= shortSpan && digitsOf(m_copy, units) != digitsOf(m_foldedSource, inSource))
        return DroppedSpan{.reason = tr("It is not in the source, which has another number here."), .nearMatch = range};
    return range;
}

} // namespace spanbench
