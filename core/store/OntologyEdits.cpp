#include "core/store/OntologyEdits.h"

#include "core/formats/OntologyFile.h"
#include "core/store/Catalog.h"
#include "core/store/LabelUse.h"

namespace spanbench::store {

namespace {

std::optional<OntologyChange> recordedOntologyChange(Database& db, qint64 edit)
{
    Query row = db.query("SELECT dataset, before, after FROM ontology_changes WHERE edit = ?", edit);
    if (!row.next())
        return std::nullopt;
    return OntologyChange{row.integer(0), ontologyFromJson(parseJson(row.bytes(1)), OntologyForm::Stored),
                          ontologyFromJson(parseJson(row.bytes(2)), OntologyForm::Stored)};
}

/// None if the change does anything else as well.
QList<Label> labelsOnlyAdded(const OntologyChange& change)
{
    QList<Label> added;
    Ontology extended = change.before;
    for (const Label& label : change.after.labels()) {
        if (label.id >= change.before.idLimit()) {
            added << label;
            extended.put(label);
        }
    }
    return !added.isEmpty() && storedForm(extended) == storedForm(change.after) ? added : QList<Label>();
}

/// Whether a later edit removed the label, as opposed to the undoing of the one that added it.
bool wasRemovedSince(Database& db, qint64 edit, DatasetId dataset, LabelId label)
{
    Query rows = db.query(
        "SELECT id FROM ontology_changes JOIN edits ON id = edit WHERE dataset = ? AND id > ? AND standing IN (0, 3)",
        dataset, edit);
    while (rows.next()) {
        const auto later = recordedOntologyChange(db, rows.int64(0));
        if (!later->before.label(label).name.isEmpty() && later->after.label(label).name.isEmpty())
            return true;
    }
    return false;
}

} // namespace

void commitOntologyChange(Database& db, qint64 edit, const OntologyChange& change)
{
    Ontology ontology = dataset(db, change.dataset).ontology;
    const QList<Label> added = labelsOnlyAdded(change);
    if (added.isEmpty())
        ontology = ontology.steppedTo(change.after, change.before);
    const int firstFreeId = ontology.idLimit();
    for (const Label& label : added) {
        if (label.id < firstFreeId || ontology.find(label.name))
            throw Error(Error::Conflict, tr("The labels were changed elsewhere in the meantime. Repeat the edit."));
        ontology.put(label);
    }
    saveOntology(db, change.dataset, ontology);
    db.run("INSERT INTO ontology_changes VALUES (?, ?, ?, ?)", edit, change.dataset, storedForm(change.before),
           storedForm(change.after));
}

std::optional<OntologyChange> undoOntologyChange(Database& db, qint64 edit, LayerId scope)
{
    const auto change = recordedOntologyChange(db, edit);
    if (!change)
        return std::nullopt;
    const Ontology current = dataset(db, change->dataset).ontology;
    const QList<Label> added = labelsOnlyAdded(*change);
    Ontology next = added.isEmpty() ? current.steppedTo(change->before, change->after) : current;
    for (const Label& label : added) {
        if (next.label(label.id) == label && !next.refersTo(label.id) &&
            !isLabelUsed(db, change->dataset, label.id, scope))
            next.retire(label.id);
    }
    saveOntology(db, change->dataset, next);
    return OntologyChange{change->dataset, current, next};
}

std::optional<OntologyChange> redoOntologyChange(Database& db, qint64 edit)
{
    const auto change = recordedOntologyChange(db, edit);
    if (!change)
        return std::nullopt;
    const Ontology current = dataset(db, change->dataset).ontology;
    const QList<Label> added = labelsOnlyAdded(*change);
    Ontology next = added.isEmpty() ? current.steppedTo(change->after, change->before) : current;
    for (const Label& label : added) {
        const LabelId readAs = next.retired().value(label.id, label.id);
        if (!next.label(readAs).name.isEmpty())
            continue;
        if (const auto namesake = next.find(label.name))
            next.retire(label.id, *namesake);
        else if (wasRemovedSince(db, edit, change->dataset, label.id))
            throw Error(Error::Conflict,
                        tr("The label “%1” has been removed since, so this cannot be redone.").arg(label.name));
        else
            next.put(label);
    }
    saveOntology(db, change->dataset, next);
    return OntologyChange{change->dataset, current, next};
}

void sealOntologyChanges(Database& db, DatasetId dataset)
{
    struct Step {
        qint64 edit;
        bool inEffect;
        bool annotates;
    };
    std::vector<Step> steps;
    for (Query rows = db.query(
             "SELECT id, standing = 0, id IN (SELECT edit FROM changes) OR id IN (SELECT edit FROM decision_changes) "
             "FROM ontology_changes JOIN edits ON id = edit WHERE dataset = ? AND standing < 2",
             dataset);
         rows.next();)
        steps.push_back({rows.int64(0), rows.integer(1) != 0, rows.integer(2) != 0});

    for (const Step& step : steps) {
        // Sealing a step with spans would leave a gap among its document's steps, which undo could not cross.
        if (!step.annotates || labelsOnlyAdded(*recordedOntologyChange(db, step.edit)).isEmpty())
            db.run("UPDATE edits SET standing = iif(standing = 0, 3, 2) WHERE id = ?", step.edit);
        else if (step.inEffect)
            db.run("DELETE FROM ontology_changes WHERE edit = ?", step.edit);
    }
}

} // namespace spanbench::store
