#include "core/formats/read/Rows.h"

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {

namespace {

/// From the opening quote, leaving `at` on the closing one.
QString pythonString(const QString& text, qsizetype& at)
{
    const QChar quote = text[at];
    QString value;
    for (++at; at < text.size() && text[at] != quote; ++at) {
        if (text[at] != u'\\' || ++at == text.size()) {
            value += text.mid(at, 1);
        } else if (const qsizetype kind = u"xuU"_s.indexOf(text[at]); kind >= 0) {
            const char32_t code = text.mid(at + 1, 2 << kind).toUInt(nullptr, 16);
            value += code <= 0xFFFF ? QString(QChar(code)) : QString::fromUcs4(&code, 1);
            at += 2 << kind;
        } else {
            const qsizetype known = u"nrtbfva"_s.indexOf(text[at]);
            value += known < 0 ? text[at] : u"\n\r\t\b\f\v\a"_s.at(known);
        }
    }
    return value;
}

} // namespace

Json parsePythonLiteral(std::string_view text)
{
    const QString literal = fromUtf8(text);
    static const QRegularExpression call(uR"((?:np\.|numpy\.)\w+\(|array\()"_s);
    static const QRegularExpression ignored(uR"(,\s*dtype=[^()]*|u(?=['"])|#[^\n]*)"_s);
    std::string json;
    // The open brackets. That of a call such as array(…) is left out, and stands here as a space.
    std::string open;
    bool afterValue = false;
    const auto addValue = [&](const std::string& value, bool complete = true) {
        // NumPy prints its lists without commas.
        json += (std::exchange(afterValue, complete) && open.ends_with('[') ? "," : " ") + value;
    };
    for (qsizetype at = 0; at < literal.size(); ++at) {
        const QChar c = literal[at];
        const QStringView rest = QStringView(literal).sliced(at);
        const auto skips = [&](const QRegularExpression& pattern) {
            const qsizetype length = pattern
                                         .match(literal, at, QRegularExpression::NormalMatch,
                                                QRegularExpression::AnchorAtOffsetMatchOption |
                                                    QRegularExpression::DontCheckSubjectStringMatchOption)
                                         .capturedLength();
            at += std::max<qsizetype>(0, length - 1);
            return length > 0;
        };
        if (c.isSpace() || (QStringView(u",u#").contains(c) && skips(ignored)))
            continue;
        if (c == u'\'' || c == u'"') {
            addValue(dumpJson(pythonString(literal, at)));
        } else if (rest.startsWith(u"True") || rest.startsWith(u"None") || rest.startsWith(u"False")) {
            addValue(c == u'T' ? "true" : c == u'N' ? "null" : "false");
            at += c == u'F' ? 4 : 3;
        } else if (c.isDigit() || c == u'-') {
            const qsizetype length =
                std::find_if(rest.begin() + 1, rest.end(),
                             [](QChar next) { return !next.isDigit() && !QStringView(u".e+-").contains(next); }) -
                rest.begin();
            addValue(rest.first(length).toString().toStdString());
            at += length - 1;
        } else if ((c == u'n' || c == u'a') && skips(call)) {
            addValue({}, false);
            open += ' ';
        } else if (c == u'(' || c == u'[' || c == u'{') {
            addValue(c == u'{' ? "{" : "[", false);
            open += c.toLatin1();
        } else if ((c == u')' || c == u']' || c == u'}') && !open.empty()) {
            json.erase(json.find_last_not_of(", ") + 1);
            json += open.back() == ' ' ? "" : c == u'}' ? "}" : "]";
            open.pop_back();
            afterValue = true;
        } else {
            json += c == u',' || c == u':' ? c.toLatin1() : '?';
            afterValue = false;
        }
    }
    return parseJson(json);
}

} // namespace spanbench
