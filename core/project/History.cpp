#include "core/project/History.h"

#include "core/project/StoreAccess.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/RecordEdits.h"
#include "core/store/Rounds.h"

namespace spanbench {

namespace {

DatasetId datasetOf(Database& db, const Edit& edit)
{
    if (!edit.changes.empty())
        return store::layer(db, edit.changes.front().layer).dataset;
    if (!edit.decisions.empty())
        return store::round(db, edit.decisions.front().round).dataset;
    if (edit.ontology)
        return edit.ontology->dataset;
    if (edit.records)
        return edit.records->dataset;
    return edit.splits ? edit.splits->dataset : 0;
}

Written<std::optional<HistoryStep>> stepThroughHistory(Project& project, LayerId annotator, bool back)
{
    return write(project, back ? "undo" : "redo", [&](Database& db, Changes& changes) -> std::optional<HistoryStep> {
        std::optional<Edit> edit = back ? store::undo(db, annotator) : store::redo(db, annotator);
        if (!edit) {
            changes.description = back ? tr("Nothing to undo") : tr("Nothing to redo");
            return std::nullopt;
        }
        noteEdit(db, *edit, changes);
        // The history names spans by the labels that they were given, which views may know by a successor.
        if (!edit->changes.empty() && !store::retiredLabels(db, edit->changes.front().layer).isEmpty())
            changes.spans.clear();
        changes.description = (back ? tr("Undone: %1") : tr("Redone: %1")).arg(edit->title);
        if (edit->records && store::keptDocumentsOfRounds(db, *edit->records))
            changes.description = tr("%1. Documents that are in a round stay.").arg(changes.description);
        return HistoryStep{datasetOf(db, *edit), std::move(*edit)};
    });
}

} // namespace

Changes commitEdit(Project& project, const Edit& edit)
{
    return write(project, "edit", [&](Database& db, Changes& changes) {
        store::commitEdit(db, edit, userName());
        noteEdit(db, edit, changes);
        changes.description = tr("Saved: %1").arg(edit.title);
    });
}

Changes commitPlanned(Project& project, const std::function<Edit()>& plan, const Progress* progress)
{
    Transaction transaction(databaseOf(project));
    const Edit edit = plan();
    if (edit.isEmpty())
        return {.description = tr("Nothing was changed")};
    Changes changes = commitEdit(project, edit);
    if (progress)
        progress->throwIfCancelled();
    transaction.commit();
    return changes;
}

Written<std::optional<HistoryStep>> undo(Project& project, LayerId annotator)
{
    return stepThroughHistory(project, annotator, true);
}

Written<std::optional<HistoryStep>> redo(Project& project, LayerId annotator)
{
    return stepThroughHistory(project, annotator, false);
}

} // namespace spanbench
