#include "core/base/Files.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <QRegularExpression>
#include <filesystem>

namespace spanbench {

QString readTextFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(path, file.errorString()));
    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(Error::BadInput, tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(path));
    return text;
}

bool isSameFile(const QString& a, const QString& b)
{
    std::error_code absent;
    return std::filesystem::equivalent(a.toStdU16String(), b.toStdU16String(), absent);
}

AtomicFile::AtomicFile(const QString& path) : m_file(path)
{
    // Renaming over a device or a pipe would replace it.
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        throw Error(Error::Storage, tr("Cannot write %1: it is not a regular file. Name a file.").arg(path));
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

void AtomicFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size()))
        fail();
}

void AtomicFile::commit()
{
    if (!m_file.commit())
        fail();
}

void AtomicFile::fail() const
{
    throw Error(Error::Storage, tr("Cannot write %1: %2.").arg(m_file.fileName(), m_file.errorString()));
}

void writeFile(const QString& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

QString fileNameFrom(QString name)
{
    static const QRegularExpression unsafe(uR"(^\.|[^\w.()-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    constexpr int mostBytes = 70;
    name.replace(unsafe, u"-"_s).truncate(mostBytes);
    while (name.toUtf8().size() > mostBytes || !name.isValidUtf16())
        name.chop(1);
    return name;
}

} // namespace spanbench
