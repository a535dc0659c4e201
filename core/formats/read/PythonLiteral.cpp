#include "core/formats/read/Rows.h"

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
    std::string json;
    for (qsizetype at = 0; at < literal.size(); ++at) {
        const QChar c = literal[at];
        const QStringView rest = QStringView(literal).sliced(at);
        if (c == u'\'' || c == u'"') {
            json += dumpJson(pythonString(literal, at));
        } else if (rest.startsWith(u"True") || rest.startsWith(u"None") || rest.startsWith(u"False")) {
            json += c == u'T' ? "true" : c == u'N' ? "null" : "false";
            at += c == u'F' ? 4 : 3;
        } else if (c == u')' || c == u']' || c == u'}') {
            json.erase(json.find_last_not_of(", \n\r\t") + 1);
            json += c == u'}' ? '}' : ']';
        } else {
            json += c == u'(' ? '[' : c.unicode() < 0x80 ? c.toLatin1() : '?';
        }
    }
    return parseJson(json);
}

} // namespace spanbench
