
#include "app/Command.h"
#include "app/ProjectOptions.h"
#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/model/Dataset.h"
#include "core/model/Round.h"
#include "core/project/Judging.h"
#include "core/project/LayerAddress.h"
#include "core/project/Project.h"
#include "core/project/Rounds.h"
#include "core/review/ReviewBoard.h"
#include "core/review/RoundSetup.h"

namespace spanbench::cli {

namespace {

Action defineRoundStart(CLI::App& command)
{
    struct Options : ProjectOptions {
        std::string judge;
        std::vector<std::string> annotators;
        std::vector<std::string> layers;
        std::vector<std::string> words;
        std::string split;
        std::string startingPoint;
        int sample = 0;
        int perDocument = 0;
        int common = 0;
        bool allowSuggestions = false;
    };
    const auto options = std::make_shared<Options>();
    options->declare(command);
    command.add_option("--round", options->round, "Its name; by default “round N”");
    command.add_option("--judge", options->judge, "The judge's name");
    command.add_option("--annotator", options->annotators, "Someone who gets a new layer; once for each")
        ->allow_extra_args(false);
    command.add_option("--layer", options->layers, "A layer that takes part as it is; once for each")
        ->allow_extra_args(false);
    command.add_option("--split", options->split, "Only the documents of this split");
    command.add_option("--word", options->words, "Only the documents that hold it")->allow_extra_args(false);
    command.add_option("--sample", options->sample, "A sample of this size")->check(CLI::PositiveNumber);
    command.add_option("--per-document", options->perDocument, "How many annotators get each document; by default all")
        ->check(CLI::Range(1, mostMembers));
    command.add_option("--common", options->common, "Per cent of the documents that all get nonetheless")
        ->check(CLI::Range(0, 100))
        ->needs("--per-document");
    command.add_option("--starting-point", options->startingPoint, "A layer whose spans the annotators start from");
    command.add_flag("--allow-suggestions", options->allowSuggestions,
                     "Let each annotator have suggestions, learned from their own work");

    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const Dataset dataset = options->datasetIn(project);
        const auto layerId = [&](const std::string& name) {
            return layerNamed(project, dataset.name, fromUtf8(name)).id;
        };
        RoundRequest request = usualRound(project, dataset.id);
        request.name = options->round.empty() ? request.name : fromUtf8(options->round);
        request.judge = options->judge.empty() ? request.judge : fromUtf8(options->judge);
        request.annotators = toStringList(options->annotators);
        std::ranges::transform(options->layers, std::back_inserter(request.layers), layerId);
        request.split = fromUtf8(options->split);
        request.words = toStringList(options->words);
        request.sample = options->sample;
        request.perDocument = options->perDocument;
        request.commonPercent = options->common;
        request.allowsSuggestions = options->allowSuggestions;
        request.startingPoint = options->startingPoint.empty() ? 0 : layerId(options->startingPoint);

        Progress progress;
        const Round round = project.round(createRound(project, request, progress).value);
        console.result(tr("Started “%1”.").arg(round.name));
        for (const Member& member : round.members)
            console.result(u"%1: %2"_s.arg(member.name, countedDocuments(project.countStates(member.layer).total())));
        return Done;
    };
}

Json roundJson(const Dataset& dataset, const ReviewBoard& board)
{
    const Round& round = board.round();
    const ReviewBoard::Sums& sums = board.sums();
    Json json = {{"dataset", dataset.name},     {"round", round.name},
                 {"judge", round.judge},        {"open", sums.open + sums.flagged},
                 {"ruled", sums.ruled},         {"unanimous", sums.unanimous},
                 {"annotators", Json::array()}, {"allows_suggestions", round.allowsSuggestions}};
    json["settled"] = sums.settled;
    for (int i = 0; i < round.size(); ++i)
        json["annotators"].push_back({{"name", round.members[i].name},
                                      {"assigned", board.workloads()[i].assigned},
                                      {"finished", board.workloads()[i].finished}});
    return json;
}

void printRound(const Dataset& dataset, const ReviewBoard& board, const Console& console)
{
    const Round& round = board.round();
    console.result(u"%1/%2: "_s.arg(dataset.name, round.name) + board.sums().text() +
                   (round.allowsSuggestions ? tr(" · Suggestions allowed") : QString()));
    for (int i = 0; i < round.size(); ++i)
        console.result(u"  %1: "_s.arg(round.members[i].name) +
                       tr("%1 of %2 finished")
                           .arg(grouped(board.workloads()[i].finished), grouped(board.workloads()[i].assigned)));
}

Action defineRoundList(CLI::App& command)
{
    struct Options : ProjectOptions {
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    options->declare(command);
    command.add_flag("--json", options->json, "Print JSON");

    return [options](const Console& console) {
        const Project project = options->open();
        Json rounds = Json::array();
        Progress progress;
        for (const Dataset& dataset :
             options->dataset.empty() ? project.datasets() : QList{options->datasetIn(project)}) {
            for (const Round& round : project.rounds(dataset.id)) {
                const ReviewBoard board = computeBoard(project, round.id, progress);
                rounds.push_back(roundJson(dataset, board));
                if (!options->json)
                    printRound(dataset, board, console);
            }
        }
        if (options->json)
            console.out << dumpJson({{"rounds", rounds}}, 2) << '\n';
        else if (rounds.empty())
            console.remark(tr("The project has no round yet. Start one first."));
        return Done;
    };
}

Action defineRoundShare(CLI::App& command)
{
    const auto options = std::make_shared<ProjectOptions>();
    options->declareWithRound(command);
    return [options](const Console& console) {
        Project project = options->openAsJudge();
        Progress progress;
        const int count = shareVerdicts(project, options->roundIn(project).id, progress).value;
        console.result(tr("The rulings on %1 are shared.").arg(countedDocuments(count)));
        return Done;
    };
}

Action defineRoundRemove(CLI::App& command)
{
    const auto options = std::make_shared<ProjectOptions>();
    options->declare(command);
    // Always by name, since it cannot be undone.
    command.add_option("--round", options->round, "Its name")->required();
    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const Round round = options->roundIn(project);
        std::ignore = removeRound(project, round.id);
        console.result(tr("Removed “%1”. The annotators' layers and any published gold stay.").arg(round.name));
        return Done;
    };
}

} // namespace

Action defineRound(CLI::App& command)
{
    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* summary, Action (*define)(CLI::App&)) {
        CLI::App* part = command.add_subcommand(name, summary);
        actions[part] = define(*part);
    };
    add("start", "Give documents to annotators", defineRoundStart);
    add("list", "Say how far each round has come", defineRoundList);
    add("share", "Let the annotators see where they differed from the rulings", defineRoundShare);
    add("remove", "Remove a round with its rulings and comments, for good", defineRoundRemove);
    return chooseAction(command, actions);
}

} // namespace spanbench::cli
