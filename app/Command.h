#pragma once

#include "core/store/Import.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <ostream>

namespace spanbench::cli {

enum ExitCode { Done = 0, Failed = 1, WrongCall = 2 };

/// A call that cannot work whatever the files hold.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Console {
    std::ostream& out;
    std::ostream& err;

    void result(const QString& line) const { out << line.toStdString() << '\n'; }
    void remark(const QString& line) const { err << line.toStdString() << '\n'; }
};

/// What a command does once its arguments are parsed.
using Action = std::function<ExitCode(const Console&)>;

// Each declares its arguments on `command`, and returns its action.
Action defineValidate(CLI::App& command);
Action defineScore(CLI::App& command);
Action defineAlign(CLI::App& command);
Action defineRun(CLI::App& command);
Action defineAgree(CLI::App& command);
Action defineAdjudicate(CLI::App& command);
Action defineImport(CLI::App& command);
Action defineExport(CLI::App& command);

/// The options that every command which reads a dataset has.
struct InputOptions {
    std::string ontology;
    bool skipInvalid = false;

    void declare(CLI::App& command);
    /// Imports, and prints the file's problems. Throws if they keep it out.
    ImportReport import(Database& db, ImportRequest request, const Console& console) const;
};

/// Throws if writing `output` would destroy one of `inputs`, or cannot work.
void checkOutput(const std::string& output, std::initializer_list<std::string> inputs);
/// "95 ok, 3 repaired, …" for a model's layer. True if no document failed.
bool reportStates(Database& db, LayerId layer, const Console& console);

/// The name comes last, where its width cannot upset the columns.
QString tableRow(const QStringList& figures, const QString& name);

} // namespace spanbench::cli
