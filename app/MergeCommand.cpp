
#include "app/Command.h"
#include "app/ProjectOptions.h"
#include "core/project/PacketExchange.h"

namespace spanbench::cli {

Action defineMerge(CLI::App& command)
{
    struct Options {
        std::string project;
        std::vector<std::string> packets;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("PROJECT", options->project, "The judge's project, or an annotator's earlier packet")
        ->required();
    command.add_option("PACKET", options->packets, "In any order; merging one twice does no harm")->required();

    return [options](const Console& console) {
        Project project = Project::open(fromUtf8(options->project));
        Progress progress;
        const MergedPackets merged = mergePackets(project, toStringList(options->packets), progress).value;
        for (qsizetype i = 0; i < merged.sentences.size(); ++i) {
            if (merged.refused.contains(i))
                console.remark(merged.sentences[i]);
            else
                console.result(merged.sentences[i]);
        }
        reportOntologyConflicts(project, console);
        if (merged.diverged)
            console.remark(tr("Some documents exist in two versions. Choose between them in the window."));
        return merged.refused.isEmpty() ? Done : Failed;
    };
}

} // namespace spanbench::cli
