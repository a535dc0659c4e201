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
    /// The verifier flags places where a name that is marked elsewhere is not.
    bool checksUnmarked = true;
    /// Offsets count from the start of the whole text, rather than of the chunk.
    bool absoluteOffsets = false;
    /// The guide lists the labels' "not_examples" too.
    bool negatives = false;
    // How many characters from the start of the text each gets, besides the context of each entity.
    int verifierText = 0;
    int correctorText = 0;

    static QStringList confidenceNames();
    /// Such as "K 250, C 200, guided, lists, continuous".
    QString describe() const;

    static AgentSettings of(const RunSettings& settings);
    void storeIn(RunSettings& settings) const;
    Json toJson() const;
};

} // namespace spanbench
