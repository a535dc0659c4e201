#include "core/base/HeldFile.h"

#include "core/base/Strings.h"

#include <QFile>

#include <cerrno>
#include <climits>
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

#ifdef Q_OS_DARWIN
constexpr int onlyToFindAgain = O_EVTONLY;
constexpr auto timeOfChange = &FileStatus::st_mtimespec;

QString pathOfDescriptor(int descriptor)
{
    std::array<char, PATH_MAX> path{};
    ::fcntl(descriptor, F_GETPATH, path.data());
    return QFile::decodeName(path.data());
}
#else
constexpr int onlyToFindAgain = O_PATH;
constexpr auto timeOfChange = &FileStatus::st_mtim;

QString pathOfDescriptor(int descriptor)
{
    return QFile::symLinkTarget(u"/proc/self/fd/%1"_s.arg(descriptor));
}
#endif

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
    m_descriptor = openWith(purpose == ToFindAgain ? onlyToFindAgain : purpose == ForLocks ? O_RDWR : O_RDWR | O_CREAT);
    m_writable = purpose != ToFindAgain && m_descriptor >= 0;
    if (purpose != ToFindAgain && !m_writable)
        m_descriptor = openWith(O_RDONLY);
    if (FileStatus status{}; ::fstat(m_descriptor, &status) == 0 && S_ISREG(status.st_mode))
        m_id = {status.st_dev, status.st_ino};
    else if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

HeldFile::~HeldFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

QString HeldFile::currentPath() const
{
    const QString path = pathOfDescriptor(m_descriptor);
    return *this && fileIdOf(path) == m_id ? path : QString();
}

HeldFile::Stamp HeldFile::stamp() const
{
    FileStatus status{};
    ::fstat(m_descriptor, &status);
    return {status.st_size, (status.*timeOfChange).tv_sec, (status.*timeOfChange).tv_nsec};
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
