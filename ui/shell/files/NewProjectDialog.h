#pragma once

#include <QWidget>

#include <functional>

namespace spanbench::ui {

/// Asks for a name and labels, and makes an empty project in the user's folder of projects. `made` gets its path.
void askForNewProject(QWidget* window, const std::function<void(const QString&)>& made);

} // namespace spanbench::ui
