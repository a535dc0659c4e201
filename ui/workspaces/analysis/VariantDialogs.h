#pragma once

#include "core/experiments/Experiment.h"
#include "core/llm/Keys.h"

class QWidget;

namespace spanbench::ui {

/// Asks for a server, a model and its prices, and keeps them as a preset.
void askForModel(QWidget* parent, Keys& keys, const RunSettings& last, bool privateProject,
                 const std::function<void(const Experiment::Variant&)>& chosen);

/// Asks for the values that each setting takes.
void askForSweep(QWidget* parent, const std::function<void(const QList<Experiment::Variant>&)>& chosen);

} // namespace spanbench::ui
