#pragma once

#include "core/model/Backup.h"

#include <QDateTime>

namespace spanbench {

class Database;
class Progress;

namespace store {

QString backupFolder(const QString& project);
/// Newest first. They lie in a folder beside the project, so they outlive its damage or loss.
QList<Backup> backups(const QString& project);

/// Unless nothing was written since the last one. The newest five stay, or of a large project the newest two. A damaged
/// project makes this throw, so it never pushes out a sound backup.
void backUp(const QString& project, const Progress& progress);
void backUpBeforeMigration(Database& db, qint64 version);

/// Makes a new project beside the old one, which stays as it is. Returns its path.
QString restoreBackup(const QString& project, const Backup& backup);
/// Saves a project whose file is lost as a new one: where that was, or else in `otherFolder`. Returns its path.
QString saveAnew(Database& db, const QString& otherFolder);

} // namespace store

} // namespace spanbench
