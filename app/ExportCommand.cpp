#include "app/Command.h"
#include "app/Output.h"
#include "core/formats/ExportRequest.h"
#include "core/project/Exporting.h"
#include "core/project/LayerAddress.h"
#include "core/project/Project.h"

namespace spanbench::cli {

Action defineExport(CLI::App& command)
{
    struct Options {
        std::string project;
        std::string layer;
        std::string dataset;
        std::string output;
        std::string to;
        bool asImported = false;
        bool bySplit = false;
        bool withReplies = false;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("PROJECT", options->project, "The project")->required();
    command.add_option("--layer", options->layer, "The layer's name")->required();
    command.add_option("--dataset", options->dataset, "Needed where several datasets have a layer of that name");
    declareOutputFormat(command, options->to);
    command.add_flag("--as-imported", options->asImported, "Without the edits made since, and without a merge gap");
    command.add_flag("--by-split", options->bySplit,
                     "A file for each split: OUT.jsonl becomes OUT.train.jsonl and so on");
    command.add_flag("--with-replies", options->withReplies,
                     "For a run: its prompts, replies, reasoning and tokens too");
    command.add_option("-o,--output", options->output, "Where to write")->required();

    return [options](const Console& console) {
        checkLayerOutput(options->output, {options->project}, options->to);
        const Project project = Project::open(fromUtf8(options->project));
        const ExportRequest request{.layer =
                                        layerNamed(project, fromUtf8(options->dataset), fromUtf8(options->layer)).id,
                                    .path = fromUtf8(options->output),
                                    .version = options->asImported ? LayerVersion::Original : LayerVersion::Current,
                                    .format = fromUtf8(options->to),
                                    .withReplies = options->withReplies};
        for (const ExportRequest& each : options->bySplit ? requestsBySplit(project, request) : QList{request})
            writeLayer(project, each, console);
        return Done;
    };
}

} // namespace spanbench::cli
