#pragma once

#include "ui/shared/ProjectContext.h"

#include <QWidget>

#include <functional>

namespace spanbench::ui {

/// Handles the actions that remove or exclude the document in view, and that rename its dataset.
void handleDocumentCommands(QWidget* view, const ProjectContext& context, const std::function<DocumentIndex()>& inView);

} // namespace spanbench::ui
