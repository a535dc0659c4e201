#pragma once

#include "app/Command.h"
#include "core/formats/ExportRequest.h"
#include "core/project/Project.h"

namespace spanbench::cli {

/// Throws if writing `output` would destroy one of `inputs`, cannot work, or would give a file whose name promises
/// another format than those of `suffixes`. An input may be PROJECT:LAYER.
void checkOutput(const std::string& output, const std::vector<std::string>& inputs,
                 const QStringList& suffixes = {u"jsonl"_s, u"json"_s});
/// The same for a command with --to.
void checkLayerOutput(const std::string& output, const std::vector<std::string>& inputs, const std::string& format);
void declareOutputFormat(CLI::App& command, std::string& format);
/// Says first what the format cannot hold.
void writeLayer(const Project& project, const ExportRequest& request, const Console& console);
/// "95 ok, 3 repaired, …" for a model's layer. True if no document failed.
bool reportStates(const Project& project, LayerId layer, const Console& console);
/// The name comes last, where its width cannot upset the columns.
QString tableRow(const QStringList& figures, const QString& name);

} // namespace spanbench::cli
