#pragma once

#include <QStringList>

#include <ostream>

namespace spanbench::cli {

/// False if the arguments, which exclude the program's name, are for the window.
bool isCommand(const QStringList& arguments);

/// Returns the exit code.
int runCommand(const QStringList& arguments, std::ostream& out, std::ostream& err);

} // namespace spanbench::cli
