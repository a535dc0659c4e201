#include "core/project/Exporting.h"

#include "core/base/Suffixes.h"
#include "core/formats/OntologyFile.h"
#include "core/project/StoreAccess.h"
#include "core/store/Export.h"

namespace spanbench {

int exportLayer(const Project& project, const ExportRequest& request, Progress& progress)
{
    return store::exportLayer(databaseOf(project), request, progress);
}

QStringList exportLosses(const Project& project, const ExportRequest& request, Progress& progress)
{
    return store::exportLosses(databaseOf(project), request, progress);
}

void exportOntology(const Project& project, DatasetId dataset, const QString& path)
{
    project.refuseOwnFile(path);
    refuseMisleadingName(path, {u"json"_s});
    writeOntologyFile(path, project.dataset(dataset).ontology);
}

} // namespace spanbench
