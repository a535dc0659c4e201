#pragma once

#include "core/formats/ReadContext.h"
#include "core/store/Export.h"
#include "core/store/Import.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <ostream>

namespace spanbench::cli {

enum ExitCode { Done = 0, Failed = 1, WrongCall = 2 };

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
Action defineExperiment(CLI::App& command);
Action defineAgree(CLI::App& command);
Action defineAdjudicate(CLI::App& command);
Action defineTeam(CLI::App& command);
Action defineImport(CLI::App& command);
Action defineConvert(CLI::App& command);
Action defineExport(CLI::App& command);

/// The options that every command which reads a dataset has.
struct InputOptions {
    std::string ontology;
    bool skipInvalid = false;
    std::string from;
    std::string encoding;
    std::string offsets;
    std::vector<std::string> fields;
    std::string labelMap;
    std::optional<std::string> part;

    void declare(CLI::App& command);
    ReadOptions readOptions() const;
    /// Imports, and prints the file's problems. Throws if they keep it out.
    ImportReport import(Database& db, ImportRequest request, const Console& console) const;
};

/// Throws if writing `output` would destroy one of `inputs`, or cannot work.
void checkOutput(const std::string& output, std::initializer_list<std::string> inputs,
                 const std::string& format = "unified");
void declareOutputFormat(CLI::App& command, std::string& format);
/// Says first what the format cannot hold.
void writeLayer(Database& db, const ExportRequest& request, const Console& console);
/// The source's main layer. Throws if it has several and none is the main one.
LayerId onlyLayer(const ImportReport& report, const Console& console);
/// "95 ok, 3 repaired, …" for a model's layer. True if no document failed.
bool reportStates(Database& db, LayerId layer, const Console& console);

/// The name comes last, where its width cannot upset the columns.
QString tableRow(const QStringList& figures, const QString& name);

} // namespace spanbench::cli
