#include "core/formats/ImportRequest.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace spanbench {

QString nameOfFile(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(path).remove(QRegularExpression(uR"(\.gz$)"_s)));
    return file.completeBaseName().trimmed().isEmpty() ? file.fileName() : file.completeBaseName();
}

} // namespace spanbench
