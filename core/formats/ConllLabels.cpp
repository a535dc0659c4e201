#include "core/formats/ConllLabels.h"

namespace spanbench {

QString conllLabel(const QString& name)
{
    QString written;
    for (const QChar c : name)
        written += c.isSpace() || c < u' ' || c == u'%' ? QString::fromLatin1(QString(c).toUtf8().toPercentEncoding())
                                                        : QString(c);
    return written;
}

QString labelOfConll(const QString& written)
{
    const QString name =
        written.contains(u'%') ? QString::fromUtf8(QByteArray::fromPercentEncoding(written.toUtf8())) : written;
    return conllLabel(name) == written ? name : written;
}

} // namespace spanbench
