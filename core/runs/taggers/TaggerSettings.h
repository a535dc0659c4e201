#pragma once

#include "core/base/ChildProcess.h"
#include "core/runs/method/RunSettings.h"
#include <array>

namespace spanbench {

inline constexpr std::array defaultTrainingSeeds{20261, 12345, 54321};

struct TaggerSettings {
    QString python = pythonProgram();
    /// For a built-in script, its further arguments; else the whole command.
    QString command;
    /// It gets gold documents to learn from.
    bool trains = false;
    int trainingSeed = 0;

    static TaggerSettings of(const RunSettings& settings);
    void storeIn(RunSettings& settings) const;
    Json toJson() const;
};

} // namespace spanbench
