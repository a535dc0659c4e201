
#include "app/AnnotatorOptions.h"
#include "app/Command.h"
#include "app/Output.h"
#include "core/project/Exporting.h"
#include "core/project/Judging.h"
#include "core/project/LearnedRulings.h"
#include "core/project/Rounds.h"
#include "core/project/RulingFiles.h"
#include "core/review/Publish.h"
#include <QFileInfo>

namespace spanbench::cli {

Action defineAdjudicate(CLI::App& command)
{
    struct Options : AnnotatorOptions {
        std::string rule;
        std::string rulings;
        std::string queue;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    options->declareSources(command);
    command
        .add_option("--rule", options->rule,
                    "Keep the spans that all marked, that more than half did, or that are likeliest")
        ->required()
        ->check(CLI::IsMember({"unanimous", "majority", "learned"}));
    command.add_option("--rulings", options->rulings,
                       "With the learned rule: a judge's answers to the queue, as JSONL");
    command.add_option("--queue", options->queue,
                       "With the learned rule: where to write the open disputes, the most useful first");
    command.add_option("-o,--output", options->output, "Where to write")->required();

    return [options](const Console& console) {
        std::vector<std::string> inputs = options->sources;
        inputs.push_back(options->ontology);
        inputs.push_back(options->rulings);
        if (options->rule != "learned" && !(options->rulings + options->queue).empty())
            throw Error(Error::Usage, tr("--rulings and --queue go with --rule learned."));
        checkOutput(options->output, inputs);
        if (!options->queue.empty()) {
            checkOutput(options->queue, inputs);
            if (QFileInfo(fromUtf8(options->queue)).absoluteFilePath() ==
                QFileInfo(fromUtf8(options->output)).absoluteFilePath())
                throw Error(Error::Usage, tr("--queue and -o name the same file."));
        }
        Project project = Project::temporary();
        const Round round = options->importAsRound(project, console);
        Progress progress;
        if (options->rule == "majority")
            std::ignore = ruleByMajority(project, round, progress);
        if (!options->rulings.empty()) {
            const Ontology before = project.dataset(round.dataset).ontology;
            std::ignore = importRulings(project, round, fromUtf8(options->rulings), progress);
            const Ontology after = project.dataset(round.dataset).ontology;
            for (const Label& label : after.labels()) {
                if (!before.find(label.name))
                    console.remark(tr("The rulings have the label “%1”, which no annotator used. Check its spelling.")
                                       .arg(label.name));
            }
        }
        if (options->rule == "learned") {
            const RulingSuggestions suggestions = openDocket(project, round.id, progress).suggestions;
            if (!options->queue.empty())
                writeQueue(project, round, suggestions, fromUtf8(options->queue));
            std::ignore = settleAll(project, round, suggestions, progress);
        }
        const Readiness ready = readiness(project, round.id, progress);
        const LayerId gold =
            publishGold(project, {round.id, project.freeLayerName(round.dataset, u"gold"_s), true}, progress).value;
        const int written = exportLayer(project, {gold, fromUtf8(options->output)}, progress);
        console.remark(tr("Kept %1 spans in %2.").arg(grouped(ready.spans), countedDocuments(ready.documents)));
        if (ready.settledDisputes > 0)
            console.remark(ready.settledText());
        if (ready.splitDisputes > 0)
            console.remark(
                tr("Disputes in which all marked something, but no span has a majority, so nothing is kept: %1. "
                   "--rule learned chooses among them.")
                    .arg(grouped(ready.splitDisputes)));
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
