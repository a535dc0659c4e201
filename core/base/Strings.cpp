#include "core/base/Strings.h"

#include <QLocale>

namespace spanbench {

QString fromUtf8(std::string_view bytes)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    qsizetype marks = 0;
    for (; bytes.starts_with(mark); ++marks)
        bytes.remove_prefix(mark.size());
    const QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    return marks == 0 ? text : QString(marks, QChar::ByteOrderMark) + text;
}

QString grouped(qint64 count)
{
    static const QLocale english(QLocale::English);
    return english.toString(count);
}

QString countedDocuments(qint64 count)
{
    return tr("%Ln document(s)", nullptr, count);
}

QString excerpt(const QString& text, int length)
{
    QString line = text.left(length * 4).simplified();
    // Control characters would act on a terminal.
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control)
            c = QChar::ReplacementCharacter;
    }
    if (line.size() <= length && text.size() <= length * 4)
        return line;
    line.truncate(length);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

QString characterOf(char32_t code)
{
    if (code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
        return {QChar::ReplacementCharacter};
    return QStringView(QChar::fromUcs4(code)).toString();
}

} // namespace spanbench
