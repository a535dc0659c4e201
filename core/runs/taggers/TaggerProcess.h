#pragma once

#include "core/runs/method/RunMethod.h"

namespace spanbench {

struct TaggerProgram {
    /// The program and its arguments, given the folder that holds the built-in scripts.
    std::function<QStringList(const QString& scriptFolder)> command;
    /// It gets gold documents to learn from.
    bool trains = false;
    /// Follows the message that it could not be started.
    QString installAdvice;
};

/// Has a program tag the open documents, by the protocol in docs/baselines.md. Throws with its last words if it fails.
RunEnding runTagger(const RunContext& context, const TaggerProgram& program);

} // namespace spanbench
