#pragma once

#include "core/base/HeldFile.h"
#include "core/model/FileState.h"

#include <memory>
#include <mutex>

namespace spanbench {

class Checkpointer;

/// A project's file on disk, as all of this process's connections to it share it. Safe across threads.
///
/// SQLite finds the log (-wal) and its index (-shm) by the file's name. So when the file is moved, this moves them
/// after it: connections that are open go on as they were, and new ones meet them under the new name.
class SharedFile {
public:
    struct Release {
        void operator()(SharedFile* file) const;
    };
    using Handle = std::unique_ptr<SharedFile, Release>;

    struct Place {
        QString path; // without links; of a lost file, the last that it had
        FileState state = FileState::InUse;
    };

    /// Null if the file cannot be opened. Waits for a process that has yet to follow a move to or from this name.
    static Handle acquire(const QString& path, bool create);
    SharedFile(HeldFile file, QString path);
    ~SharedFile();

    /// Follows any move first.
    Place locate();
    const HeldFile& file() const { return m_file; }
    /// False once the file holds, or is about to hold, what another wrote without this log.
    bool mayCheckpoint();
    void noteOverwritten();

    /// From now on, whatever anyone commits reaches the file itself after a moment.
    void keepCheckpointed();
    /// True if nothing else has the file open, here or in another process. Then nothing can until it is released.
    bool claimAlone();

private:
    bool hasMoved();
    void holdLog();
    void follow();
    bool bringLogTo(const QString& path);

    const HeldFile m_file;
    // Guarded by the lock on the list of all shared files.
    int m_users = 1;
    bool m_claimed = false;

    std::mutex m_mutex;
    Place m_place;
    HeldFile m_log;
    HeldFile m_index;
    bool m_moved = false;
    bool m_writtenByOthers = false;

    std::once_flag m_checkpointerStarted;
    std::unique_ptr<Checkpointer> m_checkpointer;
};

} // namespace spanbench
