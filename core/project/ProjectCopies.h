#pragma once

#include "core/base/Progress.h"
#include "core/model/Backup.h"
#include "core/project/Project.h"

namespace spanbench {

// Copies of the whole project file: for someone else, or as backups.

/// Writes a consistent copy, replacing `path` only when the copy is whole, and never a file that was imported.
void saveCopy(const Project& project, const QString& path);
/// Saves a project whose file is lost as a new one: where that was, or else in `otherFolder`. Gives its path.
QString saveAnew(const Project& project, const QString& otherFolder);

/// Newest first. They lie in a folder beside the project, so they outlive its damage or loss.
QList<Backup> listBackups(const QString& project);
/// Unless nothing was written since the last one.
void backUp(const QString& project, const Progress& progress);
/// Makes a new project beside the old one, which stays as it is. Gives its path.
QString restoreBackup(const QString& project, const Backup& backup);

} // namespace spanbench
