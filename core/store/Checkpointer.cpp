#include "core/store/Checkpointer.h"

#include "core/base/Strings.h"
#include "core/store/SharedFile.h"

#include <QFileInfo>
#include <QThread>

#include <mutex>
#include <sqlite3.h>

namespace spanbench {
namespace {

constexpr std::chrono::milliseconds betweenLooks(200);
/// A run or a sync may never rest.
constexpr int mostRestlessLooks = 5;

std::mutex checkpointWarningsMutex;
QStringList checkpointWarnings;

} // namespace

Checkpointer::Checkpointer(SharedFile& file) : m_file(file), m_looking(std::in_place, betweenLooks, [this] { look(); })
{
}

Checkpointer::~Checkpointer()
{
    m_looking.reset();
    // All in the log was copied before, and none of it belongs to what the file holds now.
    if (m_file.locate().state == FileState::Overwritten)
        sqlite3_wal_checkpoint_v2(m_handle, nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    // Anew, because SQLite removes the log and its index by the names that they had when it first opened them.
    closeConnection();
    if (openConnection()) {
        // A reader who takes longer than this makes the checkpoint when it closes.
        for (const QDeadlineTimer patience(1000); checkpoint() == Blocked && !patience.hasExpired();)
            QThread::msleep(10);
    }
    closeConnection();
}

QStringList Checkpointer::takeWarnings()
{
    const std::lock_guard lock(checkpointWarningsMutex);
    checkpointWarnings.removeDuplicates();
    return std::exchange(checkpointWarnings, {});
}

void Checkpointer::look()
{
    if (!openConnection())
        return;
    // In this order, so that a change in the file that a commit explains is seen with that commit.
    const HeldFile::Stamp stamp = m_file.file().stamp();
    const std::optional<qint64> version = dataVersion();
    const bool fileRests = std::exchange(m_lastSeen, stamp) == stamp;
    if (version && version != m_version) {
        m_version = version;
        m_settled.reset();
        if (++m_restlessLooks < mostRestlessLooks)
            return;
    }
    m_restlessLooks = 0;
    if (m_settled) {
        if (version && stamp != *m_settled && fileRests)
            m_file.noteOverwritten();
    } else if (m_nextTry.hasExpired() && checkpoint() == Complete) {
        m_settled = m_file.file().stamp();
    }
}

bool Checkpointer::openConnection()
{
    const auto [path, state] = m_file.locate();
    // Without a log there is nothing to copy, and a connection would be in the way of an import that does without one.
    if (state != FileState::InUse || !QFileInfo::exists(path + "-shm"_L1))
        return false;
    if (m_handle)
        return true;
    if (sqlite3_open_v2(path.toUtf8().constData(), &m_handle, SQLITE_OPEN_READWRITE, nullptr) != SQLITE_OK ||
        sqlite3_db_readonly(m_handle, "main") != 0 || fileIdOf(path) != m_file.file().id() || !dataVersion())
        closeConnection();
    return m_handle != nullptr;
}

void Checkpointer::closeConnection()
{
    sqlite3_close(std::exchange(m_handle, nullptr));
}

std::optional<qint64> Checkpointer::dataVersion() const
{
    std::optional<qint64> version;
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(m_handle, "PRAGMA data_version", -1, &statement, nullptr) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW)
        version = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return version;
}

Checkpointer::Outcome Checkpointer::checkpoint()
{
    int logged = 0;
    int copied = 0;
    const int status = sqlite3_wal_checkpoint_v2(m_handle, nullptr, SQLITE_CHECKPOINT_PASSIVE, &logged, &copied);
    if (status == SQLITE_BUSY || (status == SQLITE_OK && copied < logged))
        return Blocked;
    if (status == SQLITE_OK) {
        m_warned = false;
        return Complete;
    }
    m_nextTry.setRemainingTime(std::chrono::seconds(3));
    if (!std::exchange(m_warned, true)) {
        const std::lock_guard lock(checkpointWarningsMutex);
        checkpointWarnings << tr("%1 cannot be brought up to date: %2. The latest work is safe in %1-wal, so keep the "
                                 "two together, and free some space on the disk.")
                                  .arg(m_file.locate().path, QString::fromUtf8(sqlite3_errstr(status)));
    }
    return Failed;
}

} // namespace spanbench
