#include "core/project/DatasetEditing.h"

#include "core/formats/OntologyFile.h"
#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/runs/Runner.h"
#include "core/store/Catalog.h"
#include "core/store/Members.h"
#include "core/store/Ontologies.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"

#include <QFileInfo>
#include <Qt>

namespace spanbench {

Changes changeOntology(Project& project, DatasetId dataset, const QString& title,
                       const std::function<void(Ontology&)>& change)
{
    return commitPlanned(project, [&] {
        const Ontology before = project.dataset(dataset).ontology;
        Ontology after = before;
        change(after);
        return Edit{.title = title, .ontology = OntologyChange{dataset, before, after}};
    });
}

Changes addLabel(Project& project, DatasetId dataset)
{
    return changeOntology(project, dataset, tr("add a label"), [](Ontology& ontology) {
        int number = 1;
        while (ontology.find(tr("label %1").arg(number)))
            ++number;
        ontology.findOrAdd(tr("label %1").arg(number));
    });
}

Changes changeLabel(Project& project, DatasetId dataset, const Label& label)
{
    const QString title = tr("change the label %1").arg(project.dataset(dataset).ontology.label(label.id).name);
    return changeOntology(project, dataset, title, [&](Ontology& ontology) {
        if (label.name.isEmpty() || ontology.find(label.name).value_or(label.id) != label.id)
            throw Error(Error::Refused,
                        tr("A label needs a name that no other label has. To join two labels, use “Merge or remove”."));
        const bool newKey = label.key != ontology.label(label.id).key;
        for (Label other : QList(ontology.labels())) {
            if (newKey && other.key.compare(label.key, Qt::CaseInsensitive) == 0) {
                other.key.clear();
                ontology.put(other);
            }
        }
        ontology.put(label);
    });
}

Changes moveLabel(Project& project, DatasetId dataset, LabelId label, int direction)
{
    const QString title = tr("move the label %1").arg(project.dataset(dataset).ontology.label(label).name);
    return changeOntology(project, dataset, title, [&](Ontology& ontology) {
        const qsizetype row = ontology.labels().indexOf(ontology.label(label));
        if (row < 0 || row + direction < 0 || row + direction >= ontology.labels().size())
            throw Error(Error::Refused, tr("The list ends here."));
        ontology.move(label, int(row + direction));
    });
}

Changes retireLabel(Project& project, DatasetId dataset, LabelId label, LabelId successor)
{
    const Ontology current = project.dataset(dataset).ontology;
    const QString& name = current.label(label).name;
    const QString title = successor == noLabel ? tr("remove the label %1").arg(name)
                                               : tr("merge %1 into %2").arg(name, current.label(successor).name);
    return changeOntology(project, dataset, title, [&](Ontology& ontology) { ontology.retire(label, successor); });
}

Changes loadOntology(Project& project, DatasetId dataset, const QString& path)
{
    return changeOntology(project, dataset, tr("load %1").arg(QFileInfo(path).fileName()), [&](Ontology& ontology) {
        ontology = store::adoptedOntology(databaseOf(project), dataset, readOntologyFile(path));
    });
}

QList<OntologyConflict> ontologyConflicts(const Project& project, DatasetId dataset)
{
    Database& db = databaseOf(project);
    return store::packetRound(db) != 0 ? QList<OntologyConflict>() : store::ontologyHistory(db, dataset).conflicts();
}

Changes settleConflict(Project& project, DatasetId dataset, const OntologyField& field, const Json& value)
{
    return commitPlanned(project, [&] {
        Database& db = databaseOf(project);
        const Ontology before = project.dataset(dataset).ontology;
        OntologyHistory history = store::ontologyHistory(db, dataset);
        history.choose(field, value, store::nowMs());
        store::saveHistory(db, dataset, history, store::labelUids(db, dataset));
        return Edit{.title = tr("settle a conflict in the ontology"),
                    .ontology = OntologyChange{dataset, before, project.dataset(dataset).ontology}};
    });
}

QStringList pinnableNames(const Project& project, DatasetId dataset, int most, Progress& progress)
{
    return pinnableNames(databaseOf(project), dataset, most, progress);
}

SplitPlan planSplits(const Project& project, const SplitRequest& request, Progress& progress)
{
    return planSplits(databaseOf(project), request, progress);
}

Changes applySplits(Project& project, DatasetId dataset, const SplitPlan& plan, Progress& progress)
{
    return commitPlanned(
        project, [&] { return planSplitEdit(databaseOf(project), dataset, plan); }, &progress);
}

Changes restoreSplits(Project& project, DatasetId dataset, Progress& progress)
{
    return commitPlanned(
        project, [&] { return planSplitRestore(databaseOf(project), dataset); }, &progress);
}

Changes updateLayer(Project& project, const Layer& layer)
{
    return write(project, "update a layer", [&](Database& db, Changes& changes) {
        Transaction transaction(db);
        const Layer before = project.layer(layer.id);
        // A person is renamed through the layer that bears their name.
        if (before.inRound && before.name != layer.name &&
            store::layersOfPerson(db, layer.dataset, before.name).contains(layer.id))
            store::renamePerson(db, before.name, layer.name);
        store::updateLayer(db, layer);
        transaction.commit();
        changes.layers << layer.id;
    });
}

void checkCanRemoveLayer(const Project& project, LayerId layer)
{
    const Layer doomed = project.layer(layer);
    if (project.layers(doomed.dataset).size() < 2)
        throw Error(Error::Refused, tr("A dataset keeps at least one layer."));
    if (isRunActive(project.path(), layer))
        throw Error(Error::Refused, tr("“%1” is running. Cancel it first.").arg(doomed.name));
}

Changes removeLayer(Project& project, LayerId layer)
{
    checkCanRemoveLayer(project, layer);
    return write(project, "remove a layer", [&](Database& db, Changes& changes) {
        store::removeLayer(db, layer);
        changes.layers << layer;
        changes.experiments = true;
    });
}

} // namespace spanbench
