#include "core/base/HeldFile.h"

#include "core/base/Strings.h"

#include <QDir>

#include <io.h>
#include <windows.h>

namespace spanbench {
namespace {

HANDLE handleOf(int descriptor)
{
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

quint64 fromHalves(DWORD high, DWORD low)
{
    return quint64(high) << 32 | low;
}

OVERLAPPED positionAt(quint64 offset)
{
    OVERLAPPED position{};
    position.Offset = DWORD(offset);
    position.OffsetHigh = DWORD(offset >> 32);
    return position;
}

/// A lock here keeps others from reading and writing, so ours is on a byte beyond the largest file of SQLite's.
constexpr quint64 lockedByte = quint64(1) << 62;

bool lockByte(HANDLE file, bool exclusive)
{
    OVERLAPPED position = positionAt(lockedByte);
    return LockFileEx(file, LOCKFILE_FAIL_IMMEDIATELY | (exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0), 0, 1, 0, &position);
}

} // namespace

FileId fileIdOf(const QString& path)
{
    return HeldFile(path, HeldFile::ToFindAgain).id();
}

HeldFile::HeldFile(const QString& path, Purpose purpose)
{
    const auto openWith = [name = QDir::toNativeSeparators(path).toStdWString()](DWORD access, DWORD ifAbsent) {
        return CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           ifAbsent, FILE_ATTRIBUTE_NORMAL, nullptr);
    };
    HANDLE file = openWith(purpose == ToFindAgain ? FILE_READ_ATTRIBUTES : GENERIC_READ | GENERIC_WRITE,
                           purpose == ForLocksOrCreate ? OPEN_ALWAYS : OPEN_EXISTING);
    m_writable = purpose != ToFindAgain && file != INVALID_HANDLE_VALUE;
    if (purpose != ToFindAgain && !m_writable)
        file = openWith(GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return;
    BY_HANDLE_FILE_INFORMATION status{};
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status))
        m_descriptor = _open_osfhandle(reinterpret_cast<intptr_t>(file), 0);
    if (m_descriptor >= 0)
        m_id = {status.dwVolumeSerialNumber, fromHalves(status.nFileIndexHigh, status.nFileIndexLow)};
    else
        CloseHandle(file);
}

HeldFile::~HeldFile()
{
    if (m_descriptor >= 0)
        _close(m_descriptor);
}

QString HeldFile::currentPath() const
{
    constexpr DWORD longestPath = 1 << 15;
    std::wstring name(longestPath, L'\0');
    name.resize(GetFinalPathNameByHandleW(handleOf(m_descriptor), name.data(), longestPath, FILE_NAME_NORMALIZED));
    // That takes off the prefix for long paths too.
    const QString path = QDir::fromNativeSeparators(QString::fromStdWString(name));
    return *this && fileIdOf(path) == m_id ? path : QString();
}

HeldFile::Stamp HeldFile::stamp() const
{
    BY_HANDLE_FILE_INFORMATION status{};
    GetFileInformationByHandle(handleOf(m_descriptor), &status);
    return {qint64(fromHalves(status.nFileSizeHigh, status.nFileSizeLow)), status.ftLastWriteTime.dwHighDateTime,
            status.ftLastWriteTime.dwLowDateTime};
}

int HeldFile::byteAt(qint64 offset) const
{
    unsigned char byte = 0;
    DWORD count = 0;
    OVERLAPPED position = positionAt(offset);
    return ReadFile(handleOf(m_descriptor), &byte, 1, &count, &position) && count == 1 ? byte : -1;
}

bool HeldFile::tryLock(bool exclusive) const
{
    // Windows does not convert a lock: our own shared one would stand against the exclusive one.
    HANDLE file = handleOf(m_descriptor);
    OVERLAPPED position = positionAt(lockedByte);
    const bool wasLocked = UnlockFileEx(file, 0, 1, 0, &position);
    if (lockByte(file, exclusive) || GetLastError() != ERROR_LOCK_VIOLATION)
        return true;
    if (wasLocked)
        lockByte(file, false);
    return false;
}

bool HeldFile::isLockedFrom(qint64 /*offset*/) const
{
    return false;
}

} // namespace spanbench
