#pragma once

#include "core/experiments/Improver.h"
#include "core/project/Project.h"
#include "core/runs/PromptVersions.h"

namespace spanbench {

// Changing a dataset's prompts, by hand or by a model's proposals.

/// Oldest first.
QList<PromptVersion> promptVersions(const Project& project, DatasetId dataset);

/// The settings' prompt as a version, with the ontology's wording if it has none. It takes the place of the version
/// that it was made from, if that is its prompt's latest and has never been run, so that several edits make one
/// version.
Written<PromptVersion> savePrompt(Project& project, DatasetId dataset, RunSettings settings);
/// Such as "prompt 2", or the default name if the dataset has no prompt.
QString freePromptName(const Project& project, DatasetId dataset);
/// Throws if the name is empty or taken.
Changes renamePrompt(Project& project, DatasetId dataset, const QString& name, const QString& newName);

/// `settings` with the document among their pinned examples, as gold has it now, and with a method that shows examples.
/// Throws for a test document.
RunSettings withPinnedExample(const Project& project, RunSettings settings, LayerId gold, DocumentIndex document);

/// One step of undo. See planDevSplit().
Changes makeDevSplit(Project& project, DatasetId dataset, Progress& progress);

std::optional<Improvement> loadImprovement(const Project& project, DatasetId dataset);
/// See core/experiments/Improver.h. The host's plan may be left out.
Written<RunOutcome> improvePrompt(Project& project, DatasetId dataset, Improvement& improvement, ImproverHost host,
                                  Progress& progress);
/// For the views, after any step of that.
Changes changesOfImprovement(const Improvement& improvement);

} // namespace spanbench
