#include "core/text/Boundaries.h"

#include "core/base/Error.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utext.h>

namespace spanbench {
namespace {

icu::BreakIterator* createIterator(Granularity granularity, UErrorCode& status)
{
    const icu::Locale& root = icu::Locale::getRoot();
    switch (granularity) {
    case Granularity::Character:
        return icu::BreakIterator::createCharacterInstance(root, status);
    case Granularity::Word:
        return icu::BreakIterator::createWordInstance(root, status);
    case Granularity::Sentence:
        break;
    }
    return icu::BreakIterator::createSentenceInstance(root, status);
}

} // namespace

Boundaries::Boundaries(Text text, Granularity granularity) : m_text(std::move(text))
{
    UErrorCode status = U_ZERO_ERROR;
    m_iterator.reset(createIterator(granularity, status));
    const QStringView units(m_text.string());
    const icu::LocalUTextPointer view(utext_openUChars(nullptr, units.utf16(), units.size(), &status));
    if (U_SUCCESS(status))
        m_iterator->setText(view.getAlias(), status);
    if (U_FAILURE(status))
        throw Error(Error::Unexpected,
                    tr("ICU cannot find word boundaries: %1.").arg(QLatin1StringView(u_errorName(status))));
}

Boundaries::~Boundaries() = default;

bool Boundaries::isBoundary(int offset) const
{
    return m_iterator->isBoundary(m_text.toUtf16(offset).index);
}

int Boundaries::after(int offset) const
{
    const int found = m_iterator->following(m_text.toUtf16(offset).index);
    return found == icu::BreakIterator::DONE ? m_text.length() : m_text.fromUtf16({found});
}

int Boundaries::before(int offset) const
{
    const int found = m_iterator->preceding(m_text.toUtf16(offset).index);
    return found == icu::BreakIterator::DONE ? 0 : m_text.fromUtf16({found});
}

Range Boundaries::snapped(Range range) const
{
    range = m_text.trimmed(range);
    if (range.isEmpty())
        return range;
    return m_text.trimmed({isBoundary(range.start) ? range.start : before(range.start),
                           isBoundary(range.end) ? range.end : after(range.end)});
}

std::optional<Range> Boundaries::nextUnit(int offset) const
{
    const Range rest = m_text.trimmed({offset, m_text.length()});
    if (rest.isEmpty())
        return std::nullopt;
    return snapped({rest.start, rest.start + 1});
}

std::optional<Range> Boundaries::previousUnit(int offset) const
{
    const Range rest = m_text.trimmed({0, offset});
    if (rest.isEmpty())
        return std::nullopt;
    return snapped({rest.end - 1, rest.end});
}

bool isSpacedWordCharacter(char32_t c)
{
    const auto point = UChar32(c);
    if ((U_GET_GC_MASK(point) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) == 0)
        return false;
    if (c < 0x0E00)
        return true;
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(point, &status);
    // Korean has spaces, but attaches its particles to names.
    return !uscript_breaksBetweenLetters(script) && script != USCRIPT_HANGUL && script != USCRIPT_COMMON;
}

bool splitsWord(const Text& text, int offset)
{
    return offset > 0 && offset < text.length() && isSpacedWordCharacter(text.at(offset - 1)) &&
           isSpacedWordCharacter(text.at(offset));
}

} // namespace spanbench
