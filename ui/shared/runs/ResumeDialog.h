#pragma once

#include "ui/shared/ProjectContext.h"

namespace spanbench::ui {

/// Asks for what may have stopped a run (its server's address, the key, or the limits), saves that, and resumes.
void mendAndResume(QWidget* parent, const ProjectContext& context, LayerId layer);

} // namespace spanbench::ui
