#include "core/store/OntologyRevision.h"

#include "core/formats/OntologyFile.h"
#include "core/store/ImportedFiles.h"
#include "core/store/Ontologies.h"

namespace spanbench::store {
namespace {

/// Where no earlier file is on record: the ontology before the first edit. A label that the file lacks is the user's.
Ontology presumedFile(Database& db, const Dataset& dataset, const Ontology& file)
{
    Query first = db.query("SELECT before FROM ontology_changes WHERE dataset = ? ORDER BY edit LIMIT 1", dataset.id);
    Ontology presumed =
        first.next() ? ontologyFromJson(parseJson(first.bytes(0)), OntologyForm::Stored) : dataset.ontology;
    for (const Label& label : QList(presumed.labels())) {
        if (!file.find(label.name))
            presumed.withdraw(label.id);
    }
    return presumed;
}

/// A name means the label that it meant in the earlier file, else the one that has it now.
Ontology withProjectNumbers(const Ontology& file, const Ontology& earlier, const Ontology& current)
{
    Ontology names = earlier;
    if (names.idLimit() < current.idLimit())
        names.withdraw(current.idLimit() - 1);
    for (const Label& label : current.labels()) {
        if (!earlier.find(label.name) && !file.find(earlier.label(label.id).name))
            names.put(label);
    }
    return names.replacedBy(file);
}

} // namespace

OntologyRevision planOntologyRevision(Database& db, const Dataset& dataset, const Ontology& file)
{
    const std::string stored = importedOntology(db, dataset.id);
    const Ontology earlier =
        stored.empty() ? presumedFile(db, dataset, file) : ontologyFromJson(parseJson(stored), OntologyForm::Stored);
    const Ontology later = withProjectNumbers(file, earlier, dataset.ontology);
    return {applyStep(dataset.ontology, earlier, later),
            {RecordChange::OntologyFile, dataset.id, {}, stored, storedForm(later)}};
}

} // namespace spanbench::store
