
#include "app/Command.h"
#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/project/Analysing.h"

namespace spanbench::cli {

Action defineReport(CLI::App& command)
{
    struct Options : InputOptions {
        std::string reference;
        std::string prediction;
        std::string second;
        std::string split;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("REFERENCE", options->reference, "The gold file, or PROJECT:LAYER")->required();
    command.add_option("PREDICTION", options->prediction, "The layer to analyse")->required();
    command.add_option("SECOND", options->second, "Another prediction, to set against the first");
    command.add_option("--split", options->split, "Only the documents of this split");
    command.add_option("-o,--output", options->output, "Where to write the page")->required();
    options->declare(command);

    return [options](const Console& console) {
        checkOutput(options->output, {options->reference, options->prediction, options->second, options->ontology},
                    {u"html"_s});
        QStringList sources{fromUtf8(options->reference), fromUtf8(options->prediction)};
        if (!options->second.empty())
            sources << fromUtf8(options->second);
        const auto [project, layers] = options->readLayers(sources, console);
        Progress progress;
        requireSplit(project, layers[0], fromUtf8(options->split));
        writeReport(project, {layers[0], layers[1], layers.value(2), 0, fromUtf8(options->split)},
                    fromUtf8(options->output), progress);
        console.remark(tr("Wrote %1").arg(fromUtf8(options->output)));
        return Done;
    };
}

} // namespace spanbench::cli
