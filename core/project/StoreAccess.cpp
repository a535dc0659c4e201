#include "core/project/StoreAccess.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"

#include "core/base/Log.h"

namespace spanbench {

Database& databaseOf(const Project& project)
{
    return *project.m_db;
}

void logChanges(const char* useCase, const Changes& changes)
{
    qCDebug(projectLog) << useCase << "changed spans in layers" << changes.documents.keys() << "and rewrote"
                        << changes.rewrittenLayers.values();
}

void noteWholeDataset(Database& db, DatasetId dataset, Changes& changes)
{
    changes.datasets << dataset;
    changes.ontologies << dataset;
    changes.splits << dataset;
    for (const Layer& layer : store::layers(db, dataset)) {
        changes.layers << layer.id;
        changes.rewrittenLayers << layer.id;
    }
    for (const Round& round : store::rounds(db, dataset))
        changes.rounds << round.id;
}

void noteEdit(Database& db, const Edit& edit, Changes& changes)
{
    for (const Change& change : edit.changes)
        changes.addDocuments(change.layer, {change.document});
    if (changes.rewrittenLayers.isEmpty())
        changes.spans = edit.changes;
    for (const DecisionChange& change : edit.decisions)
        changes.reviews[change.round].push_back(change.document);
    if (edit.splits)
        changes.splits << edit.splits->dataset;
    if (edit.records) {
        noteWholeDataset(db, edit.records->dataset, changes);
        changes.spans.clear();
    }
    if (!edit.ontology)
        return;
    changes.ontologies << edit.ontology->dataset;
    // Stored spans are read through the retired labels.
    if (edit.ontology->before.retired() != edit.ontology->after.retired()) {
        for (const Layer& layer : store::layers(db, edit.ontology->dataset))
            changes.rewrittenLayers << layer.id;
    }
}

} // namespace spanbench
