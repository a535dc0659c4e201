#include "core/text/Words.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace spanbench {

QStringList plainWords(const QString& text)
{
    static const QRegularExpression word(uR"(\p{Han}|(?:(?!\p{Han})[\p{L}\p{M}\p{N}]){1,60})"_s);
    QStringList words;
    for (const auto& match : word.globalMatch(text))
        words << match.captured().toLower();
    return words;
}

QString stemOf(const QString& word)
{
    return word.left(6);
}

} // namespace spanbench
