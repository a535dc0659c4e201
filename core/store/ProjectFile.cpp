#include "core/store/ProjectFile.h"

#include "core/base/Files.h"
#include "core/base/Log.h"
#include "core/store/Backups.h"
#include "core/store/FirstFormat.h"
#include "core/store/ReadOnlyUpgrade.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>
#include <QUuid>

namespace spanbench::store {
namespace {

constexpr qint64 applicationId = 0x5370426E; // "SpBn"
/// The formats since have only added tables and columns.
constexpr qint64 oldestReadableFormat = 1;

void migrate(Database& db, const std::vector<std::string>& scripts)
{
    Transaction transaction(db);
    // Read under the lock, since another process may have got here first.
    const auto version = size_t(db.scalar("PRAGMA user_version"));
    for (size_t step = version; step < scripts.size(); ++step)
        db.runScript(scripts[step]);
    if (version == 0)
        db.run("INSERT INTO project (uid, created) VALUES (?, ?)", newUid(), nowMs());
    if (version == 1)
        upgradeFromFirstFormat(db);
    db.runScript("PRAGMA application_id = " + std::to_string(applicationId) +
                 "; PRAGMA user_version = " + std::to_string(scripts.size()));
    transaction.commit();
    qCDebug(projectLog) << "migrated from format" << version << "to" << scripts.size();
}

void switchToWal(Database& db)
{
    // Here SQLite does not wait for another writer, such as a second import into a new project.
    for (const QDeadlineTimer patience(5000);; QThread::msleep(10)) {
        const auto switched = attempt([&] { db.runScript("PRAGMA journal_mode = WAL; PRAGMA user_version"); });
        if (switched)
            return;
        if (switched.failure().kind() != Error::Conflict || patience.hasExpired())
            throw Error(switched.failure());
    }
}

} // namespace

std::unique_ptr<Database> openProject(const QString& path, OpenMode mode, const std::vector<std::string>& scripts)
{
    const bool create = mode == OpenMode::CreateIfMissing;
    if (!create && !QFileInfo::exists(path))
        throw Error(Error::BadInput, tr("There is no project at %1.").arg(path));
    const auto notAProject = [&] { return Error(Error::BadInput, tr("%1 is not a Spanbench project.").arg(path)); };
    const bool fresh = create && QFileInfo(path).size() == 0;
    if (!fresh && !isProjectFile(path))
        throw notAProject();

    auto db = std::make_unique<Database>(path, create);
    const qint64 version = db->scalar("PRAGMA user_version");
    if (version > std::ssize(scripts))
        throw Error(Error::BadInput,
                    tr("%1 was written by a newer Spanbench (format %2; this one reads up to %3). Update Spanbench.")
                        .arg(path, QString::number(version), QString::number(scripts.size())));
    // A file that cannot be written cannot be migrated, but can still be read and saved under another name.
    const bool migrates = version < std::ssize(scripts) && !(db->isReadOnly() && version >= oldestReadableFormat);
    if (fresh)
        db->runScript("PRAGMA page_size = 16384");
    else if (migrates)
        backUpBeforeMigration(*db, version);
    // Before the switch to WAL, so that the file's header names it as a project from the first commit.
    if (migrates)
        migrate(*db, scripts);
    else if (version < std::ssize(scripts))
        standInForMigration(*db, *temporaryProject());
    if (!db->isReadOnly())
        switchToWal(*db);
    // Now that the log is there, this also takes hold of it, for when the file is moved.
    db->refuseIfLost();
    db->runScript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                  "PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -8192; PRAGMA trusted_schema = OFF");
    qCDebug(projectLog) << "opened a project of format" << version << "read-only:" << db->isReadOnly();
    return db;
}

std::unique_ptr<Database> temporaryProject()
{
    return openProject({}, OpenMode::CreateIfMissing);
}

bool isProjectFile(const QString& path)
{
    // Not through a file of our own: closing one would drop the locks that SQLite holds on it in this process.
    if (!QFileInfo(path).isFile())
        return false;
    try {
        return Database(path, false).scalar("PRAGMA application_id") == applicationId;
    } catch (const Error&) {
        // Busy or damaged; opening it will say which.
        return path.endsWith(projectSuffix);
    }
}

void copyProject(Database& db, const QString& path, IfTaken ifTaken)
{
    if (isSameFile(path, db.path()))
        throw Error(Error::Refused, tr("%1 is this project. Choose another name.").arg(path));
    if (QFileInfo::exists(path + "-wal"_L1))
        throw Error(Error::Conflict, tr("%1 is in use. Close it, or choose another name.").arg(path));
    const QString partial = QFileInfo(path).absoluteFilePath() + u'.' + QUuid::createUuid().toString(QUuid::Id128);
    const auto tidyUp = qScopeGuard([&] {
        QFile::remove(partial);
        QFile::remove(partial + "-journal"_L1);
    });
    // VACUUM would take the views that stand in for a migration for the file's own tables.
    std::optional<Database> plain;
    if (db.scalar("SELECT count(*) FROM sqlite_temp_schema") > 0)
        plain.emplace(db.path(), false);
    if (const auto copied = attempt([&] { (plain ? *plain : db).query("VACUUM INTO ?", partial).next(); }); !copied)
        throw copied.failure().reworded(tr("Cannot write %1: %2").arg(path, copied.error()));
    moveIntoPlace(partial, path, ifTaken);
}

void removeIfUnused(const QString& path)
{
    Database db(path, false);
    if (db.sharedFile() && db.sharedFile()->claimAlone() &&
        (QFileInfo(path).size() == 0 || !db.scalar("SELECT 1 FROM datasets")))
        QFile::remove(db.sharedFile()->locate().path);
}

QByteArray newUid()
{
    return QUuid::createUuid().toRfc4122();
}

qint64 nowMs()
{
    return QDateTime::currentMSecsSinceEpoch();
}

} // namespace spanbench::store
