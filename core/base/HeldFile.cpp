#include "core/base/HeldFile.h"

#include "core/base/Strings.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace spanbench {
namespace {

using FileStatus = struct stat;
using FileLock = struct flock;

FileLock lockOfBytes(short type, qint64 start, qint64 length)
{
    FileLock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = start;
    lock.l_len = length;
    return lock;
}

} // namespace

FileId fileIdOf(const QString& path)
{
    FileStatus status{};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 ? FileId(status.st_dev, status.st_ino) : FileId();
}

HeldFile::HeldFile(const QString& path, Purpose purpose)
{
    const auto openWith = [name = QFile::encodeName(path)](int flags) {
        return ::open(name.constData(), flags | O_CLOEXEC | O_NONBLOCK, 0644);
    };
    m_descriptor = openWith(purpose == ToFindAgain ? O_PATH : purpose == ForLocks ? O_RDWR : O_RDWR | O_CREAT);
    if (m_descriptor < 0 && purpose != ToFindAgain)
        m_descriptor = openWith(O_RDONLY);
    if (FileStatus status{}; ::fstat(m_descriptor, &status) == 0 && S_ISREG(status.st_mode))
        m_id = {status.st_dev, status.st_ino};
    else if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

HeldFile::HeldFile(HeldFile&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1)), m_id(std::exchange(other.m_id, {}))
{
}

HeldFile& HeldFile::operator=(HeldFile&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_id, other.m_id);
    return *this;
}

HeldFile::~HeldFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

QString HeldFile::currentPath() const
{
    const QString path = QFile::symLinkTarget(u"/proc/self/fd/%1"_s.arg(m_descriptor));
    return *this && fileIdOf(path) == m_id ? path : QString();
}

HeldFile::Stamp HeldFile::stamp() const
{
    FileStatus status{};
    ::fstat(m_descriptor, &status);
    return {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

bool HeldFile::isWritable() const
{
    return (::fcntl(m_descriptor, F_GETFL) & O_ACCMODE) == O_RDWR;
}

int HeldFile::byteAt(qint64 offset) const
{
    unsigned char byte = 0;
    return ::pread(m_descriptor, &byte, 1, offset) == 1 ? byte : -1;
}

bool HeldFile::tryLock(bool exclusive) const
{
    // This kind of lock belongs to the descriptor, so SQLite does not lift it with its own.
    FileLock lock = lockOfBytes(exclusive ? F_WRLCK : F_RDLCK, 0, 1);
    return ::fcntl(m_descriptor, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool HeldFile::isLockedFrom(qint64 offset) const
{
    FileLock lock = lockOfBytes(F_WRLCK, offset, 0);
    return ::fcntl(m_descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace spanbench
