#pragma once

#include "core/runs/method/RunSettings.h"

namespace spanbench {

struct AgentSettings {
    enum Confidence { None, Continuous, Ranks };

    int chunk = 250;
    int context = 200;
    /// Guidelines and examples, rather than definitions alone.
    bool guided = true;
    /// Examples and replies are annotated sentences, rather than lists of entities.
    bool sentences = false;
    Confidence confidence = Continuous;
    QString language; // "en" or "zh"; empty: the ontology's
    int rounds = 3;

    static QStringList confidenceNames();
    /// Such as "K 250, C 200, guided, lists, continuous".
    QString describe() const;

    static AgentSettings of(const RunSettings& settings);
    void storeIn(RunSettings& settings) const;
    Json toJson() const;
};

} // namespace spanbench
