#pragma once

#include "core/runs/method/RunSettings.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

namespace spanbench::ui {

// What the Prompts page does with the prompt in hand. `settings` hold that prompt, and the model in use.

/// Starts it on the settings' split, or goes on with the run that has done so already.
void runPrompt(QWidget* parent, const ProjectContext& context, const RunSettings& settings);

/// Says first what that costs, and how often test has been looked at.
void scoreOnTest(QWidget* parent, const ProjectContext& context, RunSettings settings);

/// Asks first. `then` follows once the split is there.
void offerDevSplit(QWidget* parent, const ProjectContext& context, const std::function<void()>& then);

void saveAsPromptFile(QWidget* parent, const ProjectContext& context, const RunSettings& settings);
/// `opened` gets the file's prompt, for the caller to save as a version.
void openPromptFile(QWidget* parent, const ProjectContext& context,
                    const std::function<void(const RunSettings&)>& opened);

} // namespace spanbench::ui
