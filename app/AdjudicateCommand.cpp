
#include "app/AnnotatorOptions.h"
#include "app/Command.h"
#include "app/Output.h"
#include "core/project/Exporting.h"
#include "core/project/Judging.h"
#include "core/project/Rounds.h"
#include "core/review/Publish.h"

namespace spanbench::cli {

Action defineAdjudicate(CLI::App& command)
{
    struct Options : AnnotatorOptions {
        std::string rule;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    options->declareSources(command);
    command.add_option("--rule", options->rule, "Keep the spans that all marked, or more than half")
        ->required()
        ->check(CLI::IsMember({"unanimous", "majority"}));
    command.add_option("-o,--output", options->output, "Where to write")->required();

    return [options](const Console& console) {
        std::vector<std::string> inputs = options->sources;
        inputs.push_back(options->ontology);
        checkOutput(options->output, inputs);
        Project project = Project::temporary();
        const Round round = options->importAsRound(project, console);
        Progress progress;
        if (options->rule == "majority")
            std::ignore = ruleByMajority(project, round, progress);
        const Readiness ready = readiness(project, round.id, progress);
        const LayerId gold =
            publishGold(project, {round.id, project.freeLayerName(round.dataset, u"gold"_s), true}, progress).value;
        const int written = exportLayer(project, {gold, fromUtf8(options->output)}, progress);
        console.remark(tr("Kept %1 spans in %2.").arg(grouped(ready.spans), countedDocuments(ready.documents)));
        if (ready.openValues > 0)
            console.remark(
                tr("Notes and attributes that differ, and are left out: %1.").arg(grouped(ready.openValues)));
        if (written > ready.documents)
            console.remark(tr("Written as not annotated, since fewer than two finished them: %1.")
                               .arg(countedDocuments(written - ready.documents)));
        return Done;
    };
}

} // namespace spanbench::cli
