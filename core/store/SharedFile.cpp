#include "core/store/SharedFile.h"

#include "core/base/Error.h"
#include "core/base/Log.h"
#include "core/store/Backups.h"
#include "core/store/Checkpointer.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <filesystem>
#include <map>

namespace spanbench {
namespace {

struct SharedFiles {
    std::mutex mutex;
    std::map<FileId, std::unique_ptr<SharedFile>> all;
};

SharedFiles& sharedFiles()
{
    static SharedFiles files;
    return files;
}

bool isIndexInUse(const QString& path)
{
    return HeldFile(path + "-shm"_L1, HeldFile::ForLocks).isLockedFrom(0);
}

/// Whoever uses the file must use the log beside it, and the other way round. Two logs for one file, or one log for
/// two files, would damage them.
bool agreesWithItsLog(const HeldFile& file, const QString& path)
{
    // From SQLite's file format.
    constexpr qint64 lockBytes = 1 << 30;
    constexpr qint64 journalByte = 18;
    constexpr int writeAhead = 2;
    if (!file.isWritable())
        return true;
    if (isIndexInUse(path))
        return file.isLockedFrom(0);
    return !file.isLockedFrom(lockBytes) || file.byteAt(journalByte) != writeAhead;
}

/// Another process may be doing the same.
bool moveHeldFile(const HeldFile& file, const QString& target)
{
    std::error_code judgedByTheResult;
    if (file && fileIdOf(target) != file.id())
        std::filesystem::rename(file.currentPath().toStdU16String(), target.toStdU16String(), judgedByTheResult);
    return !file || fileIdOf(target) == file.id();
}

/// The backups, and the lock files by which others see that a run is under way.
void bringCompanions(const QString& from, const QString& to)
{
    QDir().rename(store::backupFolder(from), store::backupFolder(to));
    const QFileInfo old(from);
    for (const QString& name : old.dir().entryList({u"*.lock"_s}, QDir::Files | QDir::Hidden)) {
        std::error_code ignored;
        // Linked, since the run removes its lock by the old name.
        if (name.startsWith(old.fileName() + u'.'))
            std::filesystem::create_hard_link(old.dir().filePath(name).toStdU16String(),
                                              (to + name.mid(old.fileName().size())).toStdU16String(), ignored);
    }
}

} // namespace

SharedFile::SharedFile(HeldFile file, QString path) : m_file(std::move(file)), m_place{std::move(path)} {}

SharedFile::~SharedFile() = default;

SharedFile::Handle SharedFile::acquire(const QString& path, bool create)
{
    constexpr std::chrono::seconds patience(3);
    SharedFiles& files = sharedFiles();
    for (QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::msleep(5)) {
        const std::lock_guard lock(files.mutex);
        // A file that had this name before takes its log away.
        for (const auto& [id, each] : files.all)
            each->locate();
        if (const auto open = files.all.find(fileIdOf(path)); open != files.all.end()) {
            SharedFile& shared = *open->second;
            if (shared.m_users == 0) {
                // It is closing, which takes as long as its last checkpoint does.
                deadline.setRemainingTime(patience);
            } else if (!shared.m_claimed && shared.locate().state == FileState::InUse) {
                ++shared.m_users;
                return Handle(&shared);
            }
            continue;
        }
        HeldFile file(path, create ? HeldFile::ForLocksOrCreate : HeldFile::ForLocks);
        if (!file)
            return {};
        const FileId id = file.id();
        const QString real = QFileInfo(path).canonicalFilePath();
        // The lock comes first: whoever had claimed the file may have removed it since.
        if (file.tryLock(false) && fileIdOf(real) == id && agreesWithItsLog(file, real))
            return Handle((files.all[id] = std::make_unique<SharedFile>(std::move(file), real)).get());
    }
    throw Error(Error::Conflict,
                tr("%1 was moved or replaced while another program had it open. Close that program first.").arg(path));
}

void SharedFile::Release::operator()(SharedFile* file) const
{
    SharedFiles& files = sharedFiles();
    std::unique_lock lock(files.mutex);
    if (--file->m_users > 0)
        return;
    lock.unlock();
    // A connection that was opened under an earlier name leaves the log behind.
    if (file->hasMoved())
        file->keepCheckpointed();
    file->m_checkpointer.reset();
    lock.lock();
    files.all.erase(file->m_file.id());
}

SharedFile::Place SharedFile::locate()
{
    const std::lock_guard lock(m_mutex);
    if (m_place.state == FileState::InUse && fileIdOf(m_place.path) == m_file.id())
        holdLog();
    else if (m_place.state == FileState::InUse)
        follow();
    return m_place;
}

bool SharedFile::hasMoved()
{
    locate();
    const std::lock_guard lock(m_mutex);
    return m_moved;
}

void SharedFile::holdLog()
{
    for (const auto& [held, ending] : {std::pair(&m_log, "-wal"_L1), std::pair(&m_index, "-shm"_L1)}) {
        if (const FileId id = fileIdOf(m_place.path + ending); id != FileId() && id != held->id())
            *held = HeldFile(m_place.path + ending, HeldFile::ToFindAgain);
    }
}

void SharedFile::follow()
{
    // More than once, in case it is moved again meanwhile.
    for (int tries = 0; tries < 3; ++tries) {
        if (const QString path = m_file.currentPath(); !path.isEmpty() && bringLogTo(path)) {
            bringCompanions(std::exchange(m_place.path, path), path);
            m_moved = true;
            qCDebug(projectLog) << "followed a moved file";
            return;
        }
    }
    qCDebug(projectLog) << "lost the file";
    m_place.state = FileState::Lost;
    // They stay readable to those who have them open, and must not be taken for the log of the next file of that name.
    for (const HeldFile* held : {&m_index, &m_log}) {
        if (const QString path = held->currentPath(); !path.isEmpty())
            QFile::remove(path);
    }
}

bool SharedFile::bringLogTo(const QString& path)
{
    const QString log = path + "-wal"_L1;
    const QString index = path + "-shm"_L1;
    const auto isAnothers = [](const QString& name, const HeldFile& own) {
        const FileId id = fileIdOf(name);
        return id != FileId() && id != own.id();
    };
    // A program that only read the file under its new name has left an empty log, which can go.
    m_writtenByOthers = isAnothers(log, m_log) && QFileInfo(log).size() > 0;
    if (m_writtenByOthers || (isAnothers(index, m_index) && isIndexInUse(path)))
        return false;
    // The index last, since it is what a process that wants to open the file waits for.
    return moveHeldFile(m_log, log) && moveHeldFile(m_index, index);
}

bool SharedFile::mayCheckpoint()
{
    const FileState state = locate().state;
    const std::lock_guard lock(m_mutex);
    return state != FileState::Overwritten && !m_writtenByOthers;
}

void SharedFile::noteOverwritten()
{
    const std::lock_guard lock(m_mutex);
    if (m_place.state == FileState::InUse)
        m_place.state = FileState::Overwritten;
}

void SharedFile::keepCheckpointed()
{
    std::call_once(m_checkpointerStarted, [this] { m_checkpointer = std::make_unique<Checkpointer>(*this); });
}

bool SharedFile::claimAlone()
{
    const std::lock_guard lock(sharedFiles().mutex);
    m_claimed = m_users == 1 && !m_file.isLockedFrom(0) && m_file.tryLock(true);
    return m_claimed;
}

} // namespace spanbench
