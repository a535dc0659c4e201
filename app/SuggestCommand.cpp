#include "app/Command.h"
#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/base/Json.h"
#include "core/project/SuggestionFiles.h"

namespace spanbench::cli {
namespace {

void printActions(const learning::ActionCount& actions, bool asJson, const Console& console)
{
    const std::optional<double> saved = actions.saved();
    if (asJson)
        console.out << dumpJson({{"actions_by_hand", actions.byHand},
                                 {"actions_with_suggestions", actions.withSuggestions},
                                 {"actions_saved", saved ? Json(*saved) : Json()}},
                                2)
                    << '\n';
    else
        console.result(tr("Simulated actions saved: %1. They were %2 with suggestions, and %3 by hand.")
                           .arg(saved ? u"%1%"_s.arg(100 * *saved, 0, 'f', 1) : tr("undefined"),
                                grouped(actions.withSuggestions), grouped(actions.byHand)));
}

} // namespace

Action defineSuggest(CLI::App& command)
{
    struct Options : InputOptions {
        std::string source;
        std::vector<std::string> with;
        std::string replay;
        std::string output;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("FILE", options->source, "Documents of which some are annotated, or PROJECT:LAYER")->required();
    command.add_option("--with", options->with, "Models' layers for the learner to read")->type_name("LAYER");
    command.add_option("--replay", options->replay, "Go through an annotated file, and learn after each of these")
        ->check(CLI::IsMember({"documents", "sentences"}));
    command.add_option("-o,--output", options->output, "Where to write unified JSONL")->required();
    command.add_flag("--json", options->json, "Print the simulated actions as JSON")->needs("--replay");
    options->declare(command);

    return [options](const Console& console) {
        std::vector<std::string> inputs{options->source};
        inputs.insert(inputs.end(), options->with.begin(), options->with.end());
        const QStringList sources = toStringList(inputs);
        inputs.push_back(options->ontology);
        checkOutput(options->output, inputs);
        const auto [project, layers] = options->readLayers(sources, console);

        SuggestionsRequest request{.layer = layers.first(), .read = layers.mid(1), .path = fromUtf8(options->output)};
        if (!options->replay.empty())
            request.replay = options->replay == "documents" ? learning::Pace::Documents : learning::Pace::Sentences;
        Progress progress;
        const SuggestionsReport report = writeSuggestions(project, request, progress);
        if (request.replay)
            printActions(report.actions, options->json, console);
        console.remark(tr("Learned from %1, and wrote %2 with %3 to %4.")
                           .arg(countedDocuments(report.learnedFrom), countedDocuments(report.written),
                                tr("%Ln suggestion(s)", nullptr, report.suggestions), request.path));
        if (report.learnedFrom < report.finished)
            console.remark(tr("That is a sample of the %1 that are annotated, which hold more text than it takes.")
                               .arg(grouped(report.finished)));
        if (report.written == 0 && !request.replay)
            console.remark(
                tr("Every document is annotated. To see what would have been suggested, add --replay documents."));
        return Done;
    };
}

} // namespace spanbench::cli
