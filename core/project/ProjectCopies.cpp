#include "core/project/ProjectCopies.h"

#include "core/project/StoreAccess.h"
#include "core/store/Backups.h"
#include "core/store/ProjectFile.h"

namespace spanbench {

void saveCopy(const Project& project, const QString& path)
{
    project.refuseOwnFile(path);
    store::copyProject(databaseOf(project), path);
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
