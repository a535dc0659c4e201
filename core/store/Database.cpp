#include "core/store/Database.h"

#include "core/base/Progress.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

namespace spanbench {
namespace {

constexpr int busyTimeoutMs = 5000;

QString remedyFor(int status)
{
    switch (status & 0xFF) {
    case SQLITE_BUSY:
        return tr("Another window or command is writing to it. Try again when that has ended.");
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return tr("Nothing was saved. Check that the disk has free space, then try again.");
    case SQLITE_READONLY:
        return tr("The project is read-only. To edit it, save it under another name.");
    case SQLITE_CORRUPT:
        return tr("The project is damaged. Restore a backup of it.");
    case SQLITE_CANTOPEN:
        return tr("Check that the file and its folder exist and can be written to.");
    case SQLITE_NOTADB:
        return tr("It is damaged, or is not a Spanbench project.");
    default:
        return {};
    }
}

} // namespace

Query::Query(Database& db, const char* sql) : m_db(db), m_sql(sql), m_statement(nullptr)
{
    auto& idle = db.m_idle[sql];
    if (idle.empty()) {
        db.check(sqlite3_prepare_v3(db.m_handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &m_statement, nullptr));
    } else {
        m_statement = idle.back();
        idle.pop_back();
    }
}

Query::Query(Query&& other) noexcept
    : m_db(other.m_db), m_sql(other.m_sql), m_statement(std::exchange(other.m_statement, nullptr))
{
}

Query::~Query()
{
    if (!m_statement)
        return;
    sqlite3_reset(m_statement);
    sqlite3_clear_bindings(m_statement);
    m_db.m_idle[m_sql].push_back(m_statement);
}

void Query::bind(int place, qint64 value)
{
    m_db.check(sqlite3_bind_int64(m_statement, place, value));
}

void Query::bind(int place, std::string_view text)
{
    // A null pointer would bind NULL.
    m_db.check(sqlite3_bind_text64(m_statement, place, text.empty() ? "" : text.data(), text.size(),
                                   m_valuesOutliveIt ? SQLITE_STATIC : SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(int place, const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    m_db.check(sqlite3_bind_text64(m_statement, place, utf8.constData(), utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(int place, const QByteArray& blob)
{
    m_db.check(sqlite3_bind_blob64(m_statement, place, blob.constData(), blob.size(),
                                   blob.isEmpty() || m_valuesOutliveIt ? SQLITE_STATIC : SQLITE_TRANSIENT));
}

bool Query::next()
{
    const int status = sqlite3_step(m_statement);
    m_db.check(status);
    return status == SQLITE_ROW;
}

bool Query::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 Query::int64(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string_view Query::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return data ? std::string_view(data, size_t(sqlite3_column_bytes(m_statement, column))) : std::string_view();
}

QByteArray Query::blob(int column) const
{
    const std::string_view data = bytes(column);
    return data.empty() ? QByteArray() : QByteArray(data.data(), qsizetype(data.size()));
}

Database::Database(const QString& path, bool create) : m_path(path)
{
    // Counting its memory costs SQLite a lock for each allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    if (!path.isEmpty())
        m_file = SharedFile::acquire(path, create);
    // Absolute, so that no name is read as ":memory:" or as a URI.
    const QFileInfo info(m_file ? m_file->locate().path : path);
    // WAL cannot be read without a file beside it. Where none can be made and none is there, nobody is writing.
    const bool frozen = info.exists() && !QFileInfo(info.absolutePath()).isWritable() &&
                        !QFileInfo::exists(info.filePath() + "-wal"_L1);
    const QByteArray file = path.isEmpty() ? QByteArray()
                            : frozen       ? QUrl::fromLocalFile(info.absoluteFilePath()).toEncoded() + "?immutable=1"
                                           : info.absoluteFilePath().toUtf8();
    const int flags = SQLITE_OPEN_NOMUTEX | (frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI
                                                    : SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0));
    const auto opened = attempt([&] { check(sqlite3_open_v2(file.constData(), &m_handle, flags, nullptr)); });
    if (!opened) {
        sqlite3_close(m_handle);
        throw Error(opened.failure());
    }
    sqlite3_busy_timeout(m_handle, busyTimeoutMs);
    const auto committed = [](void* db, sqlite3*, const char*, int pagesInLog) {
        // The commit stands, whatever comes of this.
        std::ignore = attempt([&] { static_cast<Database*>(db)->afterCommit(pagesInLog); });
        return SQLITE_OK;
    };
    if (m_file)
        sqlite3_wal_hook(m_handle, committed, this);
}

Database::~Database()
{
    for (const auto& entry : m_idle) {
        for (sqlite3_stmt* statement : entry.second)
            sqlite3_finalize(statement);
    }
    // SQLite does this only for the last connection to close, and not for a file that has moved.
    if (m_file && (m_committed || fileState() == FileState::Lost) && m_file->mayCheckpoint())
        sqlite3_wal_checkpoint(m_handle, nullptr);
    sqlite3_close(m_handle);
}

void Database::afterCommit(int pagesInLog)
{
    ++*m_ownCommits;
    m_committed = true;
    // What SQLite's own hook did: a writer that outruns the Checkpointer would let the log grow without end.
    constexpr int mostPages = 1000;
    if (m_file->mayCheckpoint() && pagesInLog >= mostPages)
        sqlite3_wal_checkpoint(m_handle, nullptr);
    m_file->keepCheckpointed();
}

qint64 Database::commitsOfOthers()
{
    // data_version cannot tell a job's commits from another window's. But the index of the log counts all commits, in
    // the third word of its header: iChange, in SQLite's description of the WAL-index format.
    constexpr int regionSize = 32768;
    const qint64 version = scalar("PRAGMA data_version");
    Query mode = query("PRAGMA journal_mode");
    sqlite3_file* file = nullptr;
    volatile void* header = nullptr;
    if (isReadOnly() || !mode.next() || mode.bytes(0) != "wal" ||
        sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_FILE_POINTER, &file) != SQLITE_OK ||
        file->pMethods->xShmMap(file, 0, regionSize, 0, &header) != SQLITE_OK || !header)
        return version;
    return quint32(static_cast<const volatile quint32*>(header)[2] - *m_ownCommits);
}

void Database::runScript(const std::string& sql)
{
    check(sqlite3_exec(m_handle, sql.c_str(), nullptr, nullptr, nullptr));
}

qint64 Database::lastInsertId() const
{
    return sqlite3_last_insert_rowid(m_handle);
}

bool Database::isReadOnly() const
{
    return sqlite3_db_readonly(m_handle, "main") == 1;
}

bool Database::inTransaction() const
{
    return sqlite3_get_autocommit(m_handle) == 0;
}

QString Database::path() const
{
    if (!m_file)
        return m_path;
    const QString current = m_file->locate().path;
    return fileIdOf(m_path) == m_file->file().id() ? m_path : current;
}

FileState Database::fileState() const
{
    return m_file ? m_file->locate().state : FileState::InUse;
}

void Database::refuseIfLost() const
{
    // SQLite would go on writing, to a file that nobody can open again or that it no longer knows.
    if (fileState() != FileState::InUse)
        throw Error(Error::Storage, tr("%1 has been deleted or replaced while it was open.").arg(path()));
}

void Database::stopWhenCancelled(const Progress& progress)
{
    m_progress = &progress;
    sqlite3_progress_handler(
        m_handle, 1000, [](void* db) { return int(static_cast<Database*>(db)->m_progress->isCancelled()); }, this);
}

int Database::changes() const
{
    return sqlite3_changes(m_handle);
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    const int primary = status & 0xFF;
    if (primary == SQLITE_INTERRUPT)
        throw cancelledError();
    const QString name = m_path.isEmpty() ? tr("A temporary file") : path();
    QString cause = QString::fromUtf8(sqlite3_errmsg(m_handle));
    if (const int code = sqlite3_system_errno(m_handle); primary == SQLITE_IOERR && code != 0)
        cause += u" (%1)"_s.arg(qt_error_string(code));
    throw Error(primary == SQLITE_BUSY ? Error::Conflict : Error::Storage,
                u"%1: %2. %3"_s.arg(name, cause, remedyFor(status)).trimmed());
}

Transaction::Transaction(Database& db, Mode mode) : m_db(db), m_mode(mode), m_nested(db.inTransaction())
{
    if (mode == Write && !m_nested)
        db.refuseIfLost();
    db.query(m_nested ? "SAVEPOINT part" : mode == Write ? "BEGIN IMMEDIATE" : "BEGIN").next();
}

Transaction::~Transaction()
{
    // This fails only where SQLite has rolled back by itself.
    if (m_open)
        sqlite3_exec(m_db.m_handle, m_nested ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK", nullptr, nullptr,
                     nullptr);
}

void Transaction::commit()
{
    if (m_mode == Write && !m_nested)
        m_db.refuseIfLost();
    m_db.run(m_nested ? "RELEASE part" : "COMMIT");
    m_open = false;
}

} // namespace spanbench
