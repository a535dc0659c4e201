#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <CLI/CLI.hpp>
#include <ostream>

namespace spanbench::cli {

enum ExitCode { Done = 0, Failed = 1, WrongCall = 2 };

struct Console {
    std::ostream& out;
    std::ostream& err;

    void result(const QString& line) const { out << line.toStdString() << '\n'; }
    void remark(const QString& line) const { err << line.toStdString() << '\n'; }
};

QStringList toStringList(const std::vector<std::string>& arguments);

/// What a command does once its arguments are parsed.
using Action = std::function<ExitCode(const Console&)>;

// Each declares its arguments on `command`, and returns its action.
Action defineValidate(CLI::App& command);
Action defineScore(CLI::App& command);
Action defineAlign(CLI::App& command);
Action defineRun(CLI::App& command);
Action defineExperiment(CLI::App& command);
Action defineSuggest(CLI::App& command);
Action defineDoubts(CLI::App& command);
Action defineAgree(CLI::App& command);
Action defineAdjudicate(CLI::App& command);
Action defineRound(CLI::App& command);
Action definePackets(CLI::App& command);
Action defineMerge(CLI::App& command);
Action definePublish(CLI::App& command);
Action defineSplit(CLI::App& command);
Action defineReport(CLI::App& command);
Action defineTeam(CLI::App& command);
Action defineImport(CLI::App& command);
Action defineConvert(CLI::App& command);
Action defineImprove(CLI::App& command);
Action defineErrors(CLI::App& command);
Action defineCompare(CLI::App& command);
Action defineCombine(CLI::App& command);
Action defineExport(CLI::App& command);

/// For a command with commands of its own, such as "team sync": the action of whichever was given.
Action chooseAction(CLI::App& command, const std::map<const CLI::App*, Action>& actions);

} // namespace spanbench::cli
