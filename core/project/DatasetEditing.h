#pragma once

#include "core/analysis/Splits.h"
#include "core/base/Progress.h"
#include "core/model/OntologyHistory.h"
#include "core/project/Project.h"

namespace spanbench {

// A dataset's ontology and splits, where each change is one step of undo, and its layers' settings.

/// `change` gets the ontology as the file has it now, and may throw to refuse.
Changes changeOntology(Project& project, DatasetId dataset, const QString& title,
                       const std::function<void(Ontology&)>& change);
/// Under a name such as "label 1".
Changes addLabel(Project& project, DatasetId dataset);
/// Replaces the label with that id. Its key is taken from any other label that has it.
Changes changeLabel(Project& project, DatasetId dataset, const Label& label);
/// One place up (-1) or down (1) in the order of display.
Changes moveLabel(Project& project, DatasetId dataset, LabelId label, int direction);
/// Merges it into `successor`, or with `noLabel` removes it and its spans.
Changes retireLabel(Project& project, DatasetId dataset, LabelId label, LabelId successor);
/// Throws if the file's ontology lacks a label that is in use.
Changes loadOntology(Project& project, DatasetId dataset, const QString& path);

/// What two copies of the project changed in different ways. An annotator's packet has none to settle.
QList<OntologyConflict> ontologyConflicts(const Project& project, DatasetId dataset);
Changes settleConflict(Project& project, DatasetId dataset, const OntologyField& field, const Json& value);

QStringList pinnableNames(const Project& project, DatasetId dataset, int most, Progress& progress);
SplitPlan planSplits(const Project& project, const SplitRequest& request, Progress& progress);
Changes applySplits(Project& project, DatasetId dataset, const SplitPlan& plan, Progress& progress);
/// Gives each document the split that it was imported with.
Changes restoreSplits(Project& project, DatasetId dataset, Progress& progress);

/// Saves the name, the role, the merge gap and the least confidence.
Changes updateLayer(Project& project, const Layer& layer);
/// Throws if it is its dataset's last layer, or a run is writing to it.
void checkCanRemoveLayer(const Project& project, LayerId layer);
/// With its spans, edits and replies, for good.
Changes removeLayer(Project& project, LayerId layer);

} // namespace spanbench
