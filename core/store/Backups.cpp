#include "core/store/Backups.h"

#include "core/base/Log.h"
#include "core/base/Progress.h"
#include "core/store/ProjectFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>

namespace spanbench {

namespace {

/// Under a name that begins with `stem` and is not taken. Returns the path.
QString copyToFreeName(Database& db, const QString& stem)
{
    QString path = stem + projectSuffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + u'-' + QString::number(number) + projectSuffix;
    store::copyProject(db, path, IfTaken::Refuse);
    return path;
}

QString newBackupPath(const QString& project, const QString& prefix)
{
    const QDir folder(store::backupFolder(project));
    if (!folder.mkpath(u"."_s))
        throw Error(Error::Storage, tr("Cannot make the folder %1 for backups.").arg(folder.path()));
    return folder.filePath(prefix + QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz") + projectSuffix);
}

} // namespace

QString store::backupFolder(const QString& project)
{
    return project + ".backups"_L1;
}

QList<Backup> store::backups(const QString& project)
{
    QList<Backup> all;
    for (const QFileInfo& file :
         QDir(backupFolder(project)).entryInfoList({u"*"_s + projectSuffix}, QDir::Files, QDir::Time))
        all.append({file.filePath(), file.lastModified(), file.size(), file.fileName().startsWith(u"format-")});
    return all;
}

void store::backUp(const QString& project, const Progress& progress)
{
    const QFileInfo log(project + "-wal"_L1);
    const QDateTime written =
        std::max(QFileInfo(project).lastModified(), log.size() > 0 ? log.lastModified() : QDateTime());
    if (const QList<Backup> earlier = backups(project); !earlier.isEmpty() && earlier.first().time > written)
        return;
    const QDateTime began = QDateTime::currentDateTime();
    const QString path = newBackupPath(project, {});
    const auto db = openProject(project);
    db->stopWhenCancelled(progress);
    copyProject(*db, path);
    qCDebug(projectLog) << "backed up in" << began.msecsTo(QDateTime::currentDateTime()) << "ms";
    // What was written meanwhile is not in it.
    if (QFile file(path); file.open(QIODevice::Append))
        file.setFileTime(began, QFile::FileModificationTime);

    int kept = 0;
    for (const Backup& backup : backups(project)) {
        if (!backup.beforeMigration && ++kept > (backup.size > 200'000'000 ? 2 : 5))
            QFile::remove(backup.path);
    }
    // Left by a copy that was killed.
    for (const QFileInfo& file :
         QDir(backupFolder(project)).entryInfoList({u"*"_s + projectSuffix + u".*"_s}, QDir::Files)) {
        if (file.lastModified().secsTo(began) > 3600)
            QFile::remove(file.filePath());
    }
}

void store::backUpBeforeMigration(Database& db, qint64 version)
{
    copyProject(db, newBackupPath(db.path(), u"format-%1-"_s.arg(version)));
}

QString store::restoreBackup(const QString& project, const Backup& backup)
{
    const QFileInfo file(project);
    const QString stem =
        file.dir().filePath(file.completeBaseName() + ".restored-"_L1 + backup.time.toString(u"yyyyMMdd-HHmm"));
    Database source(backup.path, false);
    return copyToFreeName(source, stem);
}

QString store::saveAnew(Database& db, const QString& otherFolder)
{
    // Not under the old name, which the user may be about to give to another file.
    const QFileInfo old(db.path());
    const QString name = old.completeBaseName() + ".rescued"_L1;
    if (const auto beside = attempt([&] { return copyToFreeName(db, old.absoluteDir().filePath(name)); }))
        return *beside;
    QDir().mkpath(otherFolder);
    return copyToFreeName(db, QDir(otherFolder).filePath(name));
}

} // namespace spanbench
