#include "core/text/Cutting.h"

#include "core/base/Error.h"
#include "core/base/Strings.h"
#include "core/text/Boundaries.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {
namespace {

bool endsLine(char32_t c)
{
    return c == u'\n' || c == u'\r' || c == 0x85 || c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
}

struct TextLine {
    Range range; // without white space at its edges
    /// It stands right below the line before, and is not indented further.
    bool adjoins = false;
};

std::vector<TextLine> linesOfText(const Text& text)
{
    std::vector<TextLine> lines;
    int indentBefore = -1;
    for (int start = 0, end = 0; start < text.length(); start = ++end) {
        while (end < text.length() && !endsLine(text.at(end)))
            ++end;
        const Range range = text.trimmed({start, end});
        if (!range.isEmpty())
            lines.push_back({range, range.start - start <= indentBefore});
        indentBefore = range.isEmpty() ? -1 : range.start - start;
        if (end + 1 < text.length() && text.at(end) == u'\r' && text.at(end + 1) == u'\n')
            ++end;
    }
    return lines;
}

/// Whether a third of the line ends fall inside a sentence.
bool isWrapped(const Text& text, const std::vector<TextLine>& lines)
{
    constexpr int longerThanAHeading = 25;
    int ends = 0;
    int inSentence = 0;
    for (size_t i = 1; i < lines.size(); ++i) {
        if (!lines[i].adjoins)
            continue;
        const Range before = lines[i - 1].range;
        const char32_t last = text.at(before.end - 1);
        const bool inUnspacedText =
            QChar::isLetter(last) && !isSpacedWordCharacter(last) && before.length() > longerThanAHeading;
        ++ends;
        inSentence += inUnspacedText || last == u',' || last == u'，' ||
                      (QChar::isLower(text.at(lines[i].range.start)) && last != u'.');
    }
    return inSentence > 0 && 3 * inSentence >= ends;
}

std::vector<Range> paragraphsOf(const Text& text)
{
    const std::vector<TextLine> lines = linesOfText(text);
    const bool wrapped = isWrapped(text, lines);
    std::vector<Range> paragraphs;
    for (const TextLine& line : lines) {
        if (wrapped && line.adjoins)
            paragraphs.back().end = line.range.end;
        else
            paragraphs.push_back(line.range);
    }
    return paragraphs;
}

bool opensQuote(char32_t c)
{
    return QChar::category(c) == QChar::Punctuation_Open || QChar::category(c) == QChar::Punctuation_InitialQuote;
}

/// ICU's own list of English abbreviations lacks "Dr.", and holds words that often end a sentence.
bool endsInAbbreviation(const Text& text, Range sentence)
{
    static const QRegularExpression usual(
        uR"((?:^|[\s(.])(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Fig|vs|cf|e\.g|i\.e|[A-HJ-Z])\.\z)"_s);
    constexpr int enough = 7;
    return text.at(sentence.end - 1) == u'.' &&
           text.slice({std::max(sentence.start, sentence.end - enough), sentence.end}).contains(usual);
}

std::vector<Range> sentencesOf(const Text& text)
{
    // To ICU, every line end is the end of a sentence.
    QString flowing = text.string();
    std::ranges::replace_if(
        flowing, [](QChar c) { return endsLine(c.unicode()); }, QChar(u' '));
    const Boundaries boundaries(Text(flowing), Granularity::Sentence);

    std::vector<Range> sentences;
    int next = 0;
    for (const Range paragraph : paragraphsOf(text)) {
        for (int start = paragraph.start, reached = start; reached < paragraph.end;) {
            if (next <= reached)
                next = boundaries.after(reached);
            int end = reached = std::min(next, paragraph.end);
            // With no space after a full stop, as in Chinese, ICU gives it the quotation mark that opens the next.
            while (reached < paragraph.end && end > start && opensQuote(text.at(end - 1)))
                --end;
            const Range sentence = text.trimmed({start, end});
            if (sentence.isEmpty() || (reached < paragraph.end && endsInAbbreviation(text, sentence)))
                continue;
            sentences.push_back(sentence);
            start = end;
        }
    }
    return sentences;
}

} // namespace

std::vector<Range> cutText(const Text& text, Cut cut)
{
    if (cut == Cut::None)
        return {text.whole()};
    return cut == Cut::Paragraphs ? paragraphsOf(text) : sentencesOf(text);
}

} // namespace spanbench
