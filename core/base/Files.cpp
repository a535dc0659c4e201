#include "core/base/Files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace spanbench {
namespace {

Error cannotWrite(const QString& path, const QString& cause)
{
    return {Error::Storage, tr("Cannot write %1: %2.").arg(path, cause)};
}

Error cannotWrite(const QString& path, const std::error_code& cause)
{
    return cannotWrite(path, QString::fromLocal8Bit(cause.message().c_str()));
}

/// Not through Qt, which forgets the cause when only some of the bytes were written.
void writeAll(const QFileDevice& file, std::string_view bytes, const QString& path)
{
    constexpr size_t mostAtOnce = 1 << 30;
    while (!bytes.empty()) {
        const qint64 written = ::write(file.handle(), bytes.data(), unsigned(std::min(bytes.size(), mostAtOnce)));
        if (written < 0 && errno != EINTR)
            throw cannotWrite(path, std::error_code(errno, std::generic_category()));
        bytes.remove_prefix(written < 0 ? 0 : size_t(written));
    }
}

#ifdef Q_OS_WIN
const auto fsync = ::_commit;
constexpr QIODevice::OpenMode openToSync = QIODevice::ReadWrite | QIODevice::ExistingOnly;
#else
constexpr QIODevice::OpenMode openToSync = QIODevice::ReadOnly;
#endif

/// Some file systems tell only now that they are full.
void syncToDisk(const QFileDevice& file, const QString& path)
{
    if (fsync(file.handle()) != 0 && errno != EINVAL)
        throw cannotWrite(path, std::error_code(errno, std::generic_category()));
}

/// Not QFile::rename(), which on failure copies over whatever has taken the name meanwhile.
bool renameUnlessTaken(const QString& from, const QString& to)
{
#if defined(Q_OS_WIN)
    return MoveFileExW(qUtf16Printable(from), qUtf16Printable(to), 0);
#elif defined(Q_OS_DARWIN)
    return ::renamex_np(QFile::encodeName(from).constData(), QFile::encodeName(to).constData(), RENAME_EXCL) == 0;
#else
    return ::renameat2(AT_FDCWD, QFile::encodeName(from).constData(), AT_FDCWD, QFile::encodeName(to).constData(),
                       RENAME_NOREPLACE) == 0;
#endif
}

} // namespace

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
        throw cannotWrite(path, m_file.errorString());
}

void AtomicFile::write(std::string_view bytes)
{
    constexpr size_t mostBuffered = 1 << 15;
    if (m_buffer.append(bytes).size() < mostBuffered)
        return;
    writeAll(m_file, m_buffer, m_file.fileName());
    m_buffer.clear();
}

void AtomicFile::commit()
{
    // QSaveFile::commit() would flush and sync, but renames the file even if that fails.
    writeAll(m_file, std::exchange(m_buffer, {}), m_file.fileName());
    syncToDisk(m_file, m_file.fileName());
    if (!m_file.commit())
        throw cannotWrite(m_file.fileName(), m_file.errorString());
}

void writeFile(const QString& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void writeFileOfFolder(const QString& path, std::string_view bytes, const QString& folder)
{
    // Without syncing, which would take hours for a million documents. A network file system tells on closing.
    QFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        writeAll(file, bytes, folder);
        file.close();
    }
    if (file.error() != QFile::NoError)
        throw cannotWrite(folder, file.errorString());
}

void copyFile(const QString& from, const QString& to)
{
    QFile source(from);
    AtomicFile copy(to);
    if (source.open(QIODevice::ReadOnly)) {
        for (QByteArray bytes; !(bytes = source.read(1 << 20)).isEmpty();)
            copy.write(viewOf(bytes));
    }
    if (source.error() != QFile::NoError)
        throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(from, source.errorString()));
    copy.commit();
}

void moveIntoPlace(const QString& finished, const QString& path, IfTaken ifTaken)
{
    if (QFile file(finished); file.open(openToSync))
        syncToDisk(file, path);
    if (ifTaken == IfTaken::Refuse) {
        if (renameUnlessTaken(finished, path))
            return;
        // Not every file system can do that in one step.
        if (QFileInfo::exists(path))
            throw Error(Error::Conflict, tr("%1 exists already. Open it, or choose another name.").arg(path));
    }
    std::error_code failure;
    std::filesystem::rename(finished.toStdU16String(), path.toStdU16String(), failure);
    if (failure)
        throw cannotWrite(path, failure);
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
