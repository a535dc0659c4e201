#include "app/Command.h"
#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/project/SuggestionFiles.h"

namespace spanbench::cli {

Action defineDoubts(CLI::App& command)
{
    struct Options : InputOptions {
        std::string source;
        std::vector<std::string> predictions;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("FILE", options->source, "The gold file, or PROJECT:LAYER")->required();
    command.add_option("PREDICTION", options->predictions, "Runs, as further witnesses");
    command.add_option("-o,--output", options->output, "Where to write JSONL")->required();
    options->declare(command);

    return [options](const Console& console) {
        std::vector<std::string> inputs{options->source};
        inputs.insert(inputs.end(), options->predictions.begin(), options->predictions.end());
        const QStringList sources = toStringList(inputs);
        inputs.push_back(options->ontology);
        checkOutput(options->output, inputs);
        const auto [project, layers] = options->readLayers(sources, console);

        const QString path = fromUtf8(options->output);
        Progress progress;
        const qint64 count = writeDoubts(project, layers.first(), layers.mid(1), path, progress);
        console.remark(tr("Wrote %1 to %2.").arg(tr("%Ln place(s)", nullptr, count), path));
        return Done;
    };
}

} // namespace spanbench::cli
