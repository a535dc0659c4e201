#pragma once

#include <QStringList>

// What main() needs of the system before there is an application object. Each system has a source file of its own.
namespace spanbench::cli {

/// Makes the standard streams fit to print to.
void prepareStreams();
/// Without the program's name.
QStringList argumentsOf(int argc, char** argv);

} // namespace spanbench::cli
