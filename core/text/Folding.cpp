#include "core/text/Folding.h"

#include "core/text/Boundaries.h"

#include <QHash>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace spanbench {
namespace {

struct Decoded {
    char32_t character;
    int end;
};

std::optional<char32_t> entityValue(const QString& name)
{
    static const QHash<QString, char32_t> named = {
        {u"amp"_s, U'&'},   {u"lt"_s, U'<'},    {u"gt"_s, U'>'},     {u"quot"_s, U'"'},   {u"apos"_s, U'\''},
        {u"nbsp"_s, U' '},  {u"ndash"_s, U'–'}, {u"mdash"_s, U'—'},  {u"lsquo"_s, U'‘'},  {u"rsquo"_s, U'’'},
        {u"ldquo"_s, U'“'}, {u"rdquo"_s, U'”'}, {u"hellip"_s, U'…'}, {u"plusmn"_s, U'±'}, {u"deg"_s, U'°'}};
    if (!name.startsWith(u'#'))
        return named.contains(name) ? std::optional(named[name]) : std::nullopt;
    const bool hex = name.startsWith(u"#x"_s, Qt::CaseInsensitive);
    const uint value = name.mid(hex ? 2 : 1).toUInt(nullptr, hex ? 16 : 10);
    return value > 0 && value <= QChar::LastValidCodePoint ? std::optional(char32_t(value)) : std::nullopt;
}

Decoded decodeAt(const Text& text, int offset)
{
    constexpr int longestEntity = 9;
    Decoded decoded{text.at(offset), offset + 1};
    // A loop, because a source that holds "&lt;" comes back as "&amp;lt;".
    while (decoded.character == U'&') {
        const QString ahead = text.slice({decoded.end, std::min(text.length(), decoded.end + longestEntity)});
        const int length = int(ahead.indexOf(u';'));
        const auto value = length > 0 ? entityValue(ahead.left(length)) : std::nullopt;
        if (!value)
            break;
        decoded = {*value, decoded.end + length + 1};
    }
    return decoded;
}

char32_t plainForm(char32_t c)
{
    if (u_hasBinaryProperty(UChar32(c), UCHAR_QUOTATION_MARK) || c == U'`')
        return U'"';
    if (u_hasBinaryProperty(UChar32(c), UCHAR_DASH))
        return U'-';
    if (c == U'。')
        return U'.';
    return c == U'、' ? U',' : char32_t(u_foldCase(UChar32(c), U_FOLD_CASE_DEFAULT));
}

bool isInvisible(char32_t c)
{
    return QChar::isSpace(c) || u_iscntrl(UChar32(c)) ||
           u_hasBinaryProperty(UChar32(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

} // namespace

int FoldedText::unitAt(int offset) const
{
    return int(std::ranges::lower_bound(origins, offset, {}, &Range::start) - origins.begin());
}

FoldedText fold(const Text& text)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKDInstance(status);
    FoldedText folded;
    bool inWord = false;
    const auto append = [&](char32_t c, Range origin) {
        const bool wordCharacter = isSpacedWordCharacter(c);
        if (!isInvisible(c)) {
            folded.units.push_back(plainForm(c));
            folded.origins.push_back(origin);
            folded.wordStart.push_back(!inWord || !wordCharacter);
        }
        inWord = wordCharacter;
    };
    icu::UnicodeString parts;
    for (int offset = 0; offset < text.length();) {
        const auto [c, end] = decodeAt(text, offset);
        if (c >= 0x80 && normalizer && normalizer->getDecomposition(UChar32(c), parts)) {
            for (int i = 0; i < parts.length(); i = parts.moveIndex32(i, 1))
                append(char32_t(parts.char32At(i)), {offset, end});
        } else {
            append(c, {offset, end});
        }
        offset = end;
    }
    return folded;
}

int findUnits(std::u32string_view haystack, std::u32string_view needle, int from)
{
    if (needle.empty() || size_t(from) + needle.size() > haystack.size())
        return -1;
    constexpr size_t shortNeedle = 32;
    if (needle.size() <= shortNeedle) {
        const size_t found = haystack.find(needle, size_t(from));
        return found == std::u32string_view::npos ? -1 : int(found);
    }
    const auto found =
        std::search(haystack.begin() + from, haystack.end(), std::boyer_moore_searcher(needle.begin(), needle.end()));
    return found == haystack.end() ? -1 : int(found - haystack.begin());
}

} // namespace spanbench
