#include "core/review/learned/Words.h"

#include "core/text/Boundaries.h"

namespace spanbench::learned {
namespace {

/// 'X', 'x' or 'd' for what runs on into a word, ' ' for white space, 'H' for a letter that stands alone, else itself.
char16_t classOfCharacter(QChar character)
{
    const char16_t code = character.unicode();
    if (code < 0x80)
        return code >= 'a' && code <= 'z'   ? u'x'
               : code <= ' '                ? u' '
               : code >= 'A' && code <= 'Z' ? u'X'
               : code >= '0' && code <= '9' ? u'd'
                                            : code;
    if (isSpacedWordCharacter(code))
        return character.isDigit() ? u'd' : character.isUpper() ? u'X' : u'x';
    return character.isSpace() ? u' ' : character.isLetter() ? u'H' : code;
}

} // namespace

std::vector<Word> wordsIn(QStringView text)
{
    std::vector<Word> words;
    words.reserve(text.size() / 4);
    char16_t lastClass = u' ';
    bool inWord = false;
    for (const QChar character : text) {
        const char16_t kind = classOfCharacter(character);
        const bool runsOn = kind == u'x' || kind == u'X' || kind == u'd';
        if (kind != u' ') {
            const bool starts = !(inWord && runsOn);
            Word& word = starts ? words.emplace_back() : words.back();
            constexpr Key prime = 16777619;
            word.key = (word.key ^ (kind == u'X' ? character.toLower() : character).unicode()) * prime;
            if (starts || kind != lastClass)
                word.shape = (word.shape ^ kind) * prime;
        }
        inWord = runsOn;
        lastClass = kind;
    }
    return words;
}

} // namespace spanbench::learned
