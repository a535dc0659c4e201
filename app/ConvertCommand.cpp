#include "app/Command.h"
#include "app/Output.h"

#include "app/InputOptions.h"

namespace spanbench::cli {

Action defineConvert(CLI::App& command)
{
    struct Options : InputOptions {
        std::string input;
        std::string output;
        std::string to;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("IN", options->input, "A file, a folder or an archive")->required();
    command.add_option("-o,--output", options->output, "Where to write")->required();
    declareOutputFormat(command, options->to);
    options->declare(command);
    options->declareCut(command);
    return [options](const Console& console) {
        checkLayerOutput(options->output, {options->input, options->ontology}, options->to);
        const auto [project, layers] = options->readLayers({fromUtf8(options->input)}, console);
        writeLayer(project,
                   {.layer = layers.first(), .path = fromUtf8(options->output), .format = fromUtf8(options->to)},
                   console);
        return Done;
    };
}

} // namespace spanbench::cli
