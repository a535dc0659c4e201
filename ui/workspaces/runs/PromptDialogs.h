#pragma once

#include "core/experiments/Improvement.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

namespace spanbench::ui {

/// The prompt's name, task, rules, definitions, guidelines and pinned examples. `save` may throw, which keeps the
/// dialog open and says why.
void editPrompt(QWidget* parent, const Ontology& ontology, const PromptParts& prompt,
                const std::function<void(const PromptParts&)>& save);

/// The proposer, the number of tries and the budget, starting from those of `proposed`.
void askHowToImprove(QWidget* parent, const ProjectContext& context, const Improvement& proposed,
                     const std::function<void(const Improvement&)>& start);

} // namespace spanbench::ui
