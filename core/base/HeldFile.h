#pragma once

#include <QString>

#include <array>
#include <utility>

namespace spanbench {

/// Tells one file from another, whatever their names: the device and the inode. Zero stands for no file.
using FileId = std::pair<quint64, quint64>;
FileId fileIdOf(const QString& path);

/// Keeps hold of a regular file, so that it is found again after a move.
class HeldFile {
public:
    /// Letting go of a file that was held ForLocks drops every lock that SQLite has on it in this process.
    enum Purpose { ToFindAgain, ForLocks, ForLocksOrCreate };
    /// Differs after the file was written to: its size, and the time of its last change.
    using Stamp = std::array<qint64, 3>;

    HeldFile() = default;
    /// It holds nothing if the file cannot be opened.
    HeldFile(const QString& path, Purpose purpose);
    HeldFile(HeldFile&& other) noexcept { *this = std::move(other); }
    HeldFile& operator=(HeldFile&& other) noexcept
    {
        std::swap(m_descriptor, other.m_descriptor);
        std::swap(m_id, other.m_id);
        std::swap(m_writable, other.m_writable);
        return *this;
    }
    ~HeldFile();

    explicit operator bool() const { return m_descriptor >= 0; }
    FileId id() const { return m_id; }
    /// Empty if it was deleted, as it also is by a move to another disk.
    QString currentPath() const;
    Stamp stamp() const;

    // These need a file that is held ForLocks.
    bool isWritable() const { return m_writable; }
    /// -1 past the end.
    int byteAt(qint64 offset) const;
    /// An advisory lock on one byte, until the file is let go. False if another's lock stands against it.
    bool tryLock(bool exclusive) const;
    /// Whether anyone else has locked a byte from `offset` on. Always false on Windows, which cannot be asked, and
    /// which itself refuses to move or remove a file that SQLite has open.
    bool isLockedFrom(qint64 offset) const;

private:
    int m_descriptor = -1;
    FileId m_id;
    bool m_writable = false;
};

} // namespace spanbench
