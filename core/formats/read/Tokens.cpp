#include "core/formats/read/Tokens.h"

#include "core/text/Boundaries.h"

namespace spanbench {

TokenText joinTokens(const QStringList& tokens, bool unspaced)
{
    QString string;
    std::vector<Range> units;
    for (const QString& token : tokens) {
        const bool words = !string.isEmpty() && !token.isEmpty() && isSpacedWordCharacter(string.back().unicode()) &&
                           isSpacedWordCharacter(token.front().unicode());
        if (!units.empty() && (!unspaced || (words && (token.size() > 1 || units.back().length() > 1))))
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
        return QStringView(string).sliced(at).startsWith(token);
    };
    TokenText aligned{text};
    qsizetype done = 0;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        qsizetype at = afterSpace(done);
        const bool isQuote = (tokens[i] == u"``" || tokens[i] == u"''") && !standsAt(at, tokens[i]);
        const QString token = isQuote ? u"\""_s : tokens[i];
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

bool isPrefixedTag(QStringView tag)
{
    return tag == u"O" || (tag.size() > 2 && tag[1] == u'-' && QStringView(u"BIESLU").contains(tag[0]));
}

TaggedSpans spansOfTags(const std::vector<Range>& tokens, const QStringList& tags, bool prefixed)
{
    TaggedSpans found;
    QString open;
    for (int i = 0; i < std::min<qsizetype>(tags.size(), std::ssize(tokens)); ++i) {
        const bool split = prefixed && isPrefixedTag(tags[i]);
        const QChar prefix = split ? tags[i][0] : u'I';
        const QString label = tags[i] == u"O" ? QString() : split ? tags[i].mid(2) : tags[i];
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
