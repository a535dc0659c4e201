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

/// What is known to have become of a built-in preset's model. Both are empty for one that is still served.
struct Retirement {
    QString mark; // one word
    QString notice;

    /// Such as "GPT-5-mini (retired)".
    QString marked(const QString& name) const { return mark.isEmpty() ? name : u"%1 (%2)"_s.arg(name, mark); }
};

/// Only at the preset's own host, since others may go on serving a model of that name.
Retirement retirementOf(const ModelSettings& settings);

} // namespace spanbench
