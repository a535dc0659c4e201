#pragma once

#include "ui/shared/ProjectContext.h"

namespace spanbench::ui {

/// Asks for a layer, a format and a file, and writes it.
void exportWithDialogs(QWidget* window, const ProjectContext& context, LayerId suggested);

} // namespace spanbench::ui
