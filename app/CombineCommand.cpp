#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/project/Running.h"

#include <CLI/CLI.hpp>

namespace spanbench::cli {

Action defineCombine(CLI::App& command)
{
    struct Options : InputOptions {
        std::vector<std::string> sources;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("LAYER", options->sources, "Two predictions or more")->required()->expected(2, -1);
    command.add_option("-o,--output", options->output, "Where to write unified JSONL")->required();
    options->declare(command);

    return [options](const Console& console) {
        checkOutput(options->output, options->sources);
        // A project that holds the layers is only read.
        Project project = Project::temporary();
        QList<LayerId> layers;
        for (const QString& source : toStringList(options->sources))
            layers << onlyLayer(options->import(project,
                                                {.path = source,
                                                 .datasetName = u"combined"_s,
                                                 .layerName = QString::number(layers.size() + 1),
                                                 .role = Role::Model},
                                                console),
                                console);
        Progress progress;
        writeLayer(project, {combineLayers(project, layers, progress).value, fromUtf8(options->output)}, console);
        return Done;
    };
}

} // namespace spanbench::cli
