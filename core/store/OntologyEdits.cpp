#include "core/store/OntologyEdits.h"

#include "core/formats/OntologyFile.h"
#include "core/model/OntologyMerge.h"
#include "core/store/Catalog.h"
#include "core/store/Ontologies.h"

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

void commitOntologyChange(Database& db, qint64 edit, const OntologyChange& change, LayerId scope)
{
    Ontology ontology = dataset(db, change.dataset).ontology;
    const QList<Label> added = labelsOnlyAdded(change);
    if (added.isEmpty())
        ontology = applyStep(ontology, change.before, change.after).ontology;
    const int firstFreeId = ontology.idLimit();
    for (const Label& label : added) {
        if (label.id < firstFreeId || ontology.find(label.name))
            throw Error(Error::Conflict, tr("The labels were changed elsewhere in the meantime. Repeat the edit."));
        ontology.put(label);
    }
    saveOntology(db, change.dataset, ontology, scope);
    db.run("INSERT INTO ontology_changes VALUES (?, ?, ?, ?)", edit, change.dataset, storedForm(change.before),
           storedForm(change.after));
}

std::optional<OntologyChange> undoOntologyChange(Database& db, qint64 edit, LayerId scope)
{
    const auto change = recordedOntologyChange(db, edit);
    if (!change)
        return std::nullopt;
    const Ontology current = dataset(db, change->dataset).ontology;
    // Without a step to take, a label that was changed since it was added stays.
    Ontology after = change->after;
    for (const Label& label : labelsOnlyAdded(*change)) {
        if (current.label(label.id) != label)
            after.withdraw(label.id);
    }
    saveOntology(db, change->dataset, applyStep(current, after, change->before).ontology, scope);
    return OntologyChange{change->dataset, current, dataset(db, change->dataset).ontology};
}

std::optional<OntologyChange> redoOntologyChange(Database& db, qint64 edit, LayerId scope)
{
    const auto change = recordedOntologyChange(db, edit);
    if (!change)
        return std::nullopt;
    const Ontology current = dataset(db, change->dataset).ontology;
    const QList<Label> added = labelsOnlyAdded(*change);
    Ontology next = added.isEmpty() ? applyStep(current, change->before, change->after).ontology : current;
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
    saveOntology(db, change->dataset, next, scope);
    return OntologyChange{change->dataset, current, dataset(db, change->dataset).ontology};
}

} // namespace spanbench::store
