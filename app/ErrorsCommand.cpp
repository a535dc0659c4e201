#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/project/Analysing.h"
#include "core/project/ErrorFiles.h"

#include <CLI/CLI.hpp>

namespace spanbench::cli {

Action defineErrors(CLI::App& command)
{
    struct Options : InputOptions {
        std::string reference;
        std::string prediction;
        std::string split;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("REFERENCE", options->reference, "The gold file, or PROJECT:LAYER")->required();
    command.add_option("PREDICTION", options->prediction, "The layer whose errors are listed")->required();
    command.add_option("--split", options->split, "Only the documents of this split");
    command.add_option("-o,--output", options->output, "Where to write, as .jsonl or .csv")->required();
    options->declare(command);

    return [options](const Console& console) {
        checkOutput(options->output, {options->reference, options->prediction, options->ontology},
                    {u"jsonl"_s, u"csv"_s});
        const auto [project, layers] =
            options->readLayers(toStringList({options->reference, options->prediction}), console);
        const AnalysisRequest request{
            .reference = layers[0], .prediction = layers[1], .split = fromUtf8(options->split)};
        requireSplit(project, request.reference, request.split);
        const QString path = fromUtf8(options->output);
        Progress progress;
        const qint64 count = writeErrors(project, request, path, progress);
        console.remark(
            describeScope(computeScoreboard(project, layers[0], layers[1], progress, request.split).score()));
        console.remark(tr("Wrote %1 to %2.").arg(tr("%Ln error(s)", nullptr, count), path));
        return Done;
    };
}

} // namespace spanbench::cli
