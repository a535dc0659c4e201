#include "core/learning/Sentences.h"

#include <QStringList>

#include <algorithm>

namespace spanbench::learning {
namespace {

/// Each stretch of this length has a cut, so that finding a sentence's start never means a long way back.
constexpr int blockLength = longestSentence / 2;

bool isAnyOf(char32_t c, std::u32string_view set)
{
    return set.find(c) != std::u32string_view::npos;
}

/// Such as "Dr", "St" or the "S" of "U.S".
bool isAbbreviationBefore(const Text& text, int stop)
{
    int start = stop;
    while (start > 0 && stop - start < 5 && QChar::isLetter(text.at(start - 1)))
        --start;
    const int length = stop - start;
    if (length == 0 || (length > 1 && QChar::isUpper(text.at(stop - 1))))
        return false;
    static const QStringList longer{u"Mrs"_s, u"Prof"_s, u"Gen"_s, u"Sen"_s, u"Rev"_s, u"Apt"_s, u"Ste"_s, u"vs"_s};
    return length == 1 || (length == 2 && QChar::isUpper(text.at(start))) || longer.contains(text.slice({start, stop}));
}

bool startsSentence(const Text& text, int offset)
{
    constexpr std::u32string_view wideStops = U"。！？";
    constexpr std::u32string_view closers = U"”’」』）)";
    const char32_t before = text.at(offset - 1);
    if (before > U' ' && before < 0x85 && before != U')')
        return false;
    if (isAnyOf(before, U"\n\r\u2028\u2029"))
        return true;
    const char32_t here = text.at(offset);
    const bool spaced = QChar::isSpace(before);
    int last = offset - 1;
    while (last > 0 && offset - last < 4 && (QChar::isSpace(text.at(last)) || isAnyOf(text.at(last), closers)))
        --last;
    const char32_t stop = text.at(last);
    if (isAnyOf(stop, wideStops))
        return !isAnyOf(here, wideStops) && !isAnyOf(here, closers);
    return spaced && QChar::isLetter(here) && !QChar::isLower(here) &&
           (stop == U'!' || stop == U'?' || (stop == U'.' && !isAbbreviationBefore(text, last)));
}

void addCutsOfBlock(const Text& text, int block, std::vector<int>& cuts)
{
    const int start = block * blockLength;
    const int end = std::min(text.length(), start + blockLength);
    const size_t before = cuts.size();
    for (int offset = start; offset < end; ++offset) {
        if (offset == 0 || startsSentence(text, offset))
            cuts.push_back(offset);
    }
    if (cuts.size() > before || end - start < blockLength)
        return;
    int space = start;
    while (space < end && !QChar::isSpace(text.at(space)))
        ++space;
    cuts.push_back(space < end ? space : start);
}

} // namespace

std::vector<Range> sentencesIn(const Text& text, Range within)
{
    std::vector<int> cuts;
    int block = std::max(0, within.start / blockLength - 1);
    for (; block * blockLength < text.length() && (cuts.empty() || cuts.back() < within.end); ++block)
        addCutsOfBlock(text, block, cuts);
    if (block * blockLength >= text.length())
        cuts.push_back(text.length());

    std::vector<Range> sentences;
    for (size_t i = 1; i < cuts.size(); ++i) {
        const Range sentence = text.trimmed({cuts[i - 1], cuts[i]});
        if (!sentence.isEmpty() && sentence.overlaps(within))
            sentences.push_back(sentence);
    }
    return sentences;
}

SpanList spansNear(const SpanList& spans, Range range)
{
    SpanList near;
    for (auto span = std::ranges::lower_bound(spans, range.start - longestSentence, {}, &Span::start);
         span != spans.end() && span->start < range.end; ++span) {
        if (span->end > range.start)
            near.push_back(*span);
    }
    return near;
}

SpanList spansStartingIn(const SpanList& spans, Range range)
{
    return {std::ranges::lower_bound(spans, range.start, {}, &Span::start),
            std::ranges::lower_bound(spans, range.end, {}, &Span::start)};
}

} // namespace spanbench::learning
