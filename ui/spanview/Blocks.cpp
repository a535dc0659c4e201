#include "ui/spanview/Blocks.h"

#include "core/text/Boundaries.h"

namespace spanbench::ui {
namespace {

constexpr int longestBlock = 3000;

bool endsParagraph(QStringView units, qsizetype i)
{
    const char16_t c = units[i].unicode();
    return c == u'\n' || c == 0x2028 || c == 0x2029 || (c == u'\r' && (i + 1 == units.size() || units[i + 1] != u'\n'));
}

/// The last sentence end shortly before `limit`, else the last space, else any edge of a character.
int cutBefore(const Text& text, int limit)
{
    constexpr int reach = 600;
    const int from = limit - reach;
    const Text tail(text.slice({from, limit}));
    const QString& units = tail.string();
    for (const QStringView mark : {u". ", u"! ", u"? "}) {
        if (const qsizetype at = units.lastIndexOf(mark); at >= 0)
            return from + tail.fromUtf16({int(at + mark.size())});
    }
    for (const QChar mark : {u'。', u' '}) {
        if (const qsizetype at = units.lastIndexOf(mark); at >= 0)
            return from + tail.fromUtf16({int(at + 1)});
    }
    return from + Boundaries(tail, Granularity::Character).before(reach - 1);
}

} // namespace

std::vector<Block> splitIntoBlocks(const Text& text)
{
    const QStringView units(text.string());
    std::vector<Block> blocks;
    for (qsizetype first = 0, i = 0; i < units.size(); ++i) {
        if (i + 1 < units.size() && !endsParagraph(units, i))
            continue;
        const bool rightToLeft = units.sliced(first, i + 1 - first).isRightToLeft();
        Range rest{text.fromUtf16({int(first)}), text.fromUtf16({int(i + 1)})};
        while (rest.length() > longestBlock) {
            const int cut = cutBefore(text, rest.start + longestBlock);
            blocks.push_back({{std::exchange(rest.start, cut), cut}, rightToLeft});
        }
        blocks.push_back({rest, rightToLeft});
        first = i + 1;
    }
    if (blocks.empty())
        blocks.emplace_back();
    return blocks;
}

Text displayText(const Text& text, Range range)
{
    constexpr char16_t controlPictures = 0x2400;
    QString units = text.slice(range);
    for (QChar& c : units) {
        if (c == u'\n' || c == u'\r' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = u' ';
        else if (c < u' ' && c != u'\t')
            c = QChar(controlPictures + c.unicode());
        else if ((c.category() == QChar::Other_Control && c != u'\t') || c == QChar::ObjectReplacementCharacter)
            c = QChar::ReplacementCharacter;
    }
    return Text(units);
}

} // namespace spanbench::ui
