#include "core/formats/read/Xml.h"

#include <QRegularExpression>

namespace spanbench {

QString withoutXmlDeclaration(QString xml)
{
    static const QRegularExpression declaration(uR"(\A\s*<\?xml\s[^>]*>)"_s);
    const QString found = declaration.match(xml.left(1000)).captured();
    return xml.replace(0, found.size(), QString(found.count(u'\n'), u'\n'));
}

void requireWellFormed(const QXmlStreamReader& xml, const QString& fileName)
{
    if (xml.hasError())
        throw Error(Error::BadInput, tr("%1:%2: The XML is not well-formed. %3")
                                         .arg(fileName, QString::number(xml.lineNumber()), xml.errorString()));
}

} // namespace spanbench
