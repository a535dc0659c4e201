#include "core/base/Csv.h"

#include <QRegularExpression>

namespace spanbench {

bool needsFormulaGuard(const QString& cell)
{
    static const QRegularExpression risky(uR"(\A(['\t\r]|\s*[=+\-@＝＋－＠]))"_s);
    static const QRegularExpression number(uR"(\A[+-][0-9]+\.[0-9]+\z)"_s);
    return cell.contains(risky) && !cell.contains(number);
}

QString csvRow(const QStringList& cells)
{
    static const QRegularExpression special(uR"([",;\t\r\n|]|\A[\s\x{FEFF}])"_s);
    static const QRegularExpression negative(uR"(\A-[1-9][0-9]{0,8}\z)"_s);
    QStringList written;
    for (QString cell : cells) {
        if (needsFormulaGuard(cell) && !cell.contains(negative))
            cell.prepend(u'\'');
        written << (cell.contains(special) ? u'"' + cell.replace(u'"', u"\"\""_s) + u'"' : cell);
    }
    return written.join(u',') + u"\r\n"_s;
}

} // namespace spanbench
