#include "core/project/ProjectCopies.h"

#include "core/base/Suffixes.h"
#include "core/project/StoreAccess.h"
#include "core/store/Backups.h"
#include "core/store/ProjectFile.h"

namespace spanbench {

void saveCopy(const Project& project, const QString& path)
{
    project.refuseOwnFile(path);
    refuseMisleadingName(path, {u"spanbench"_s});
    store::copyProject(databaseOf(project), path);
}

QString saveAnew(const Project& project, const QString& otherFolder)
{
    return store::saveAnew(databaseOf(project), otherFolder);
}

QList<Backup> listBackups(const QString& project)
{
    return store::backups(project);
}

void backUp(const QString& project, const Progress& progress)
{
    store::backUp(project, progress);
}

QString restoreBackup(const QString& project, const Backup& backup)
{
    return store::restoreBackup(project, backup);
}

} // namespace spanbench
