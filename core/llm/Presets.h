#pragma once

#include "core/llm/Chat.h"

namespace spanbench {

/// A model with its server and prices, under a name.
struct Preset {
    QString name;
    ModelSettings model;
};

/// The user's own, then the built-in ones that they have not replaced. Throws if the user's file is damaged.
QList<Preset> presets();
void savePreset(const Preset& preset);

} // namespace spanbench
