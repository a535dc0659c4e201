#include "core/project/DocumentEditing.h"

#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/base/Strings.h"
#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/store/Catalog.h"
#include "core/store/RemovedDocuments.h"

namespace spanbench {
namespace {

void checkDatasetName(const Project& project, const QString& name)
{
    if (name.trimmed().isEmpty())
        throw Error(Error::BadInput, tr("A dataset needs a name."));
    if (project.findDataset(name))
        throw Error(Error::Refused, tr("There is a dataset called “%1” already. Choose another name.").arg(name));
}

/// `title` holds %1 for the document.
Changes changeAbsence(Project& project, DatasetId dataset, DocumentIndex document, Absence after, const QString& title)
{
    return commitPlanned(project, [&] {
        Database& db = databaseOf(project);
        const QString name = excerpt(project.documentHead(dataset, document).title());
        if (store::isInRound(db, dataset, document))
            throw Error(Error::Refused, tr("%1 is in a round, where annotators may be at work on it. It can be removed "
                                           "or excluded once the round is removed.")
                                            .arg(name));
        if (project.isRemoved(dataset, document))
            throw Error(Error::Conflict, tr("%1 has been removed.").arg(name));
        const RecordChange change =
            RecordChange::ofAbsence(dataset, {document, document + 1}, store::absenceOf(db, dataset, document), after);
        return Edit{.title = title.arg(name), .records = RecordChanges{dataset, {change}}};
    });
}

} // namespace

Changes renameDataset(Project& project, DatasetId dataset, const QString& name)
{
    return commitPlanned(project, [&] {
        const QString before = project.dataset(dataset).name;
        if (name == before)
            return Edit();
        checkDatasetName(project, name);
        const RecordChange change{RecordChange::Name, dataset, {}, dumpJson(before), dumpJson(name)};
        return Edit{.title = tr("rename “%1” to “%2”").arg(before, name), .records = RecordChanges{dataset, {change}}};
    });
}

Written<DatasetId> addEmptyDataset(Project& project, const QString& name, const Ontology& ontology)
{
    return write(project, "add a dataset", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        checkDatasetName(project, name);
        const DatasetId dataset = store::createDataset(db, name, ontology);
        store::createLayer(db, {.dataset = dataset, .name = roleName(Role::Gold)});
        transaction.commit();
        noteWholeDataset(db, dataset, changes);
        return dataset;
    });
}

Changes removeDocument(Project& project, DatasetId dataset, DocumentIndex document)
{
    return changeAbsence(project, dataset, document, Absence::Removed, tr("remove the document %1"));
}

Changes toggleExcluded(Project& project, DatasetId dataset, DocumentIndex document)
{
    return project.isExcluded(dataset, document)
               ? changeAbsence(project, dataset, document, Absence::None, tr("take back the document %1"))
               : changeAbsence(project, dataset, document, Absence::Excluded, tr("exclude the document %1"));
}

} // namespace spanbench
