#include "core/formats/read/Tokens.h"

#include "core/text/Boundaries.h"

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {

namespace {

struct SplitTag {
    /// Null for a tag without one.
    QChar prefix;
    QString label;
};

SplitTag splitTag(const QString& tag)
{
    static const QString prefixes = u"BIESLUM"_s;
    if (tag.size() == 1 && prefixes.contains(tag[0]))
        return {tag[0], unnamedLabel};
    if (tag.size() > 2 && (tag[1] == u'-' ? prefixes.contains(tag[0]) || tag[0] == u'b' || tag[0] == u'i'
                                          : prefixes.contains(tag[0]) && QStringView(u"_:").contains(tag[1])))
        return {tag[0].toUpper(), tag.mid(2)};
    if (tag.size() > 2 && QStringView(u"BIES").contains(tag.back()) && QStringView(u"-_").contains(tag[tag.size() - 2]))
        return {tag.back(), tag.chopped(2)};
    return {{}, tag};
}

} // namespace

bool isUnspaced(const QStringList& tokens)
{
    const auto startsUnspaced = [](const QString& token) {
        const QChar::Script script = token.isEmpty() ? QChar::Script_Unknown : token[0].script();
        return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
    };
    return 10 * std::ranges::count_if(tokens, startsUnspaced) > 3 * tokens.size();
}

std::vector<Range> wordsBetweenSpaces(const Text& text)
{
    std::vector<Range> words;
    for (int offset = 0; offset < text.length(); ++offset) {
        if (QChar::isSpace(text.at(offset)))
            continue;
        if (words.empty() || words.back().end < offset)
            words.push_back({offset, offset});
        ++words.back().end;
    }
    return words;
}

TokenText joinTokens(const QStringList& tokens, bool unspaced, const std::vector<bool>& noSpaceAfter)
{
    QString string;
    std::vector<Range> units;
    for (const QString& token : tokens) {
        const bool words = !string.isEmpty() && !token.isEmpty() && isSpacedWordCharacter(string.back().unicode()) &&
                           isSpacedWordCharacter(token.front().unicode());
        const bool glued = !units.empty() && units.size() <= noSpaceAfter.size() && noSpaceAfter[units.size() - 1];
        if (!units.empty() && !glued && (!unspaced || (words && (token.size() > 1 || units.back().length() > 1))))
            string += u' ';
        units.push_back({int(string.size()), int(string.size() + token.size())});
        string += token;
    }
    // Halves that found no partner cannot be stored.
    for (qsizetype i = 0; i < string.size(); ++i) {
        if (string[i].isHighSurrogate() && i + 1 < string.size() && string[i + 1].isLowSurrogate())
            ++i;
        else if (string[i].isSurrogate())
            string[i] = QChar::ReplacementCharacter;
    }
    TokenText joined{Text(string)};
    for (const Range unit : units)
        joined.tokens.push_back({joined.text.fromUtf16({unit.start}), joined.text.fromUtf16({unit.end})});
    return joined;
}

TokenText alignTokens(const Text& text, const QStringList& tokens)
{
    constexpr qsizetype reach = 120;
    const QString& string = text.string();
    const auto afterSpace = [&](qsizetype at) {
        while (at < string.size() && string[at].isSpace())
            ++at;
        return at;
    };
    const auto standsAt = [&](qsizetype at, const QString& token) {
        return QStringView(string).sliced(at).startsWith(token, Qt::CaseInsensitive);
    };
    TokenText aligned{text};
    qsizetype done = 0;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        qsizetype at = afterSpace(done);
        const bool isQuote = (tokens[i] == u"``" || tokens[i] == u"''") && !standsAt(at, tokens[i]);
        static const QRegularExpression pieceMark(u"^(##|▁|Ġ)(?=.)"_s);
        const QString token = isQuote                   ? u"\""_s
                              : standsAt(at, tokens[i]) ? tokens[i]
                                                        : QString(tokens[i]).remove(pieceMark);
        // Past dropped text only where the next token follows too, so that a changed token does not drag the rest
        // along.
        const auto fits = [&](qsizetype place) {
            return standsAt(place, token) && (place == afterSpace(done) || i + 1 == tokens.size() || token.size() > 4 ||
                                              standsAt(afterSpace(place + token.size()), tokens[i + 1]));
        };
        const qsizetype last = std::min(string.size(), at + reach);
        while (at < last && !fits(at))
            ++at;
        if (at < last)
            done = at + token.size();
        aligned.tokens.push_back(at < last ? Range{text.fromUtf16({int(at)}), text.fromUtf16({int(done)})} : Range());
    }
    return aligned;
}

bool isPrefixedTag(const QString& tag)
{
    return tag == u"O" || !splitTag(tag).prefix.isNull();
}

QString outsideTagAmong(const QStringList& tags)
{
    static const QStringList usual = u"O o 0 OTHER Other other OUT OUTSIDE NONE None none"_s.split(u' ');
    const auto found = std::ranges::find_if(usual, [&](const QString& each) { return tags.contains(each); });
    return found == usual.end() ? usual.first() : *found;
}

bool isNumberedTag(const QString& tag)
{
    bool isNumber = false;
    std::ignore = tag.toInt(&isNumber);
    return isNumber;
}

QString nameOfTag(const QString& tag, const QStringList& names)
{
    return isNumberedTag(tag) ? names.value(tag.toInt()) : tag;
}

void refuseNumberedTags(ReadContext& context, qint64 line)
{
    context.summary().hasNumberedTags = true;
    context.refuse(
        line,
        tr("The tags are numbers, and the file does not say what they stand for, as Hugging Face's ClassLabel would."),
        tr("Give their names in order (--tag-names O,B-PER,I-PER)."));
    throw ReadContext::Enough();
}

TaggedSpans spansOfTags(const std::vector<Range>& tokens, const QStringList& tags, bool prefixed)
{
    TaggedSpans found;
    QString open;
    for (int i = 0; i < std::min<qsizetype>(tags.size(), std::ssize(tokens)); ++i) {
        SplitTag tag = prefixed ? splitTag(tags[i]) : SplitTag{{}, tags[i]};
        // E_MAIL is a label, unless it ends a span of MAIL.
        if (QStringView(u"EML").contains(tag.prefix) && tags[i].indexOf(u'_') == 1 && tag.label != open)
            tag = {{}, tags[i]};
        const bool split = !tag.prefix.isNull();
        const QChar prefix = split ? tag.prefix : u'I';
        const QString label = tags[i] == u"O" ? QString() : tag.label;
        if (!label.isEmpty() && (label != open || QStringView(u"BSU").contains(prefix))) {
            found.spans.push_back({0, 0, label.toStdString()});
            if (split && prefix == u'I')
                found.openedInside.push_back(i);
        }
        if (!label.isEmpty() && !tokens[i].isEmpty()) {
            RecordSpan& span = found.spans.back();
            span.start = span.end == 0 ? tokens[i].start : span.start;
            span.end = tokens[i].end;
        }
        const bool ends = QStringView(u"ESLU").contains(prefix);
        found.usesEnds = found.usesEnds || ends;
        open = ends ? QString() : label;
    }
    found.lost = int(std::erase_if(found.spans, [](const RecordSpan& span) { return span.end == 0; }));
    return found;
}

} // namespace spanbench
