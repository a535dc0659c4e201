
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
#include "core/scoring/ScoreJson.h"

namespace spanbench::cli {

namespace {

struct StartOptions : ProjectOptions {
    std::optional<std::string> judge;
    std::vector<std::string> annotators;
    std::vector<std::string> layers;
    std::vector<std::string> words;
    std::optional<std::string> split;
    std::optional<std::string> startingPoint;
    std::optional<std::string> expert;
    std::optional<int> sample;
    std::optional<int> perDocument;
    std::optional<int> common;
    std::optional<int> mixedIn;
    std::optional<bool> allowSuggestions;
    bool again = false;

    void declareAll(CLI::App& command)
    {
        declare(command);
        command.add_option("--round", round, "Its name; by default “round N”");
        command.add_option("--judge", judge, "The judge's name");
        command.add_option("--annotator", annotators, "Someone who gets documents; once for each")
            ->allow_extra_args(false);
        command.add_option("--layer", layers, "A layer that takes part as it is; once for each")
            ->allow_extra_args(false);
        command.add_option("--split", split, "Only the documents of this split");
        command.add_option("--word", words, "Only the documents that hold it")->allow_extra_args(false);
        command.add_option("--sample", sample, "A sample of this size; 0 is all")->check(CLI::NonNegativeNumber);
        command.add_flag("--again", again, "Also documents that someone has had");
        command.add_option("--per-document", perDocument, "How many annotators get each document; 0 is all")
            ->check(CLI::Range(0, mostMembers));
        command.add_option("--common", common, "Per cent of the documents that all get nonetheless")
            ->check(CLI::Range(0, 100));
        command.add_option("--starting-point", startingPoint, "A layer whose spans the annotators start from");
        command.add_flag("--allow-suggestions,!--no-suggestions", allowSuggestions,
                         "Let each annotator have suggestions, learned from their own work");
        command.add_option("--expert", expert, "A layer to score each annotator against");
        command
            .add_option("--mix-in", mixedIn,
                        "How many of its documents each gets besides; without this, the round has no others")
            ->check(CLI::NonNegativeNumber);
    }

    /// What was given takes the place of what `request` has.
    void applyTo(RoundRequest& request, const Project& project, const Dataset& own) const
    {
        const auto layerId = [&](const std::string& name) {
            return name.empty() ? 0 : layerNamed(project, own.name, fromUtf8(name)).id;
        };
        request.name = round.empty() ? request.name : fromUtf8(round);
        request.judge = judge ? fromUtf8(*judge) : request.judge;
        request.annotators = annotators.empty() ? request.annotators : toStringList(annotators);
        std::ranges::transform(layers, std::back_inserter(request.layers), layerId);
        request.split = split ? fromUtf8(*split) : request.split;
        request.words = words.empty() ? request.words : toStringList(words);
        request.sample = sample.value_or(request.sample);
        request.onlyNew = !again && layers.empty();
        request.perDocument = perDocument.value_or(request.perDocument);
        request.commonPercent = common.value_or(request.commonPercent);
        request.allowsSuggestions = allowSuggestions.value_or(request.allowsSuggestions);
        request.startingPoint = startingPoint ? layerId(*startingPoint) : request.startingPoint;
        request.expert = expert ? layerId(*expert) : request.expert;
        request.mixedIn = mixedIn.value_or(request.mixedIn);
        if (common && request.perDocument == 0)
            throw Error(Error::Usage, tr("--common goes with --per-document."));
        if (mixedIn > 0 && request.expert == 0)
            throw Error(Error::Usage, tr("--mix-in goes with --expert."));
    }
};

template <RoundRequest (*Usual)(const Project&, DatasetId)>
Action defineRoundStart(CLI::App& command)
{
    const auto options = std::make_shared<StartOptions>();
    options->declareAll(command);
    return [options](const Console& console) {
        Project project = options->openAsJudge();
        const Dataset dataset = options->datasetIn(project);
        RoundRequest request = Usual(project, dataset.id);
        options->applyTo(request, project, dataset);
        Progress progress;
        const Round round = project.round(createRound(project, request, progress).value);
        console.result(tr("Started “%1”.").arg(round.name));
        for (const Member& member : round.members)
            console.result(u"%1: %2"_s.arg(member.name, countedDocuments(project.countStates(member.layer).total())));
        return Done;
    };
}

Action defineRoundMove(CLI::App& command)
{
    struct Options : ProjectOptions {
        std::string from;
        std::string to;
        std::vector<std::string> words;
        int count = 0;
        bool leaves = false;
    };
    const auto options = std::make_shared<Options>();
    options->declareWithRound(command);
    command.add_option("--from", options->from,
                       "Whose unfinished documents move; by default a fair share of everyone's");
    command.add_option("--to", options->to, "Who gets them, perhaps someone new; by default the others");
    command.add_option("--count", options->count, "At most this many")->check(CLI::PositiveNumber);
    command.add_option("--word", options->words, "Only the documents that hold it")->allow_extra_args(false);
    command.add_flag("--leaves", options->leaves, "They leave the team, and give up all that is unfinished")
        ->needs("--from")
        ->excludes("--count")
        ->excludes("--word");
    return [options](const Console& console) {
        Project project = options->openAsJudge();
        Progress progress;
        const Handover handover{options->roundIn(project).id, fromUtf8(options->from),
                                fromUtf8(options->to),        options->count,
                                toStringList(options->words), options->leaves};
        console.result(handOver(project, handover, progress).description);
        return Done;
    };
}

Json roundJson(const Project& project, const Dataset& dataset, const ReviewBoard& board,
               const Campaign::OfRound& figures)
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
                                      {"finished", board.workloads()[i].finished},
                                      {"layer", project.layer(round.members[i].layer).name},
                                      {"has_left", round.members[i].hasLeft},
                                      {"calibration_documents", figures.members[i].scoredDocuments},
                                      {"calibration_f1", ratioToJson(figures.members[i].score.exact().f1())}});
    return json;
}

void printRound(const Dataset& dataset, const ReviewBoard& board, const Campaign::OfRound& figures,
                const Console& console)
{
    const Round& round = board.round();
    console.result(u"%1/%2: "_s.arg(dataset.name, round.name) + board.sums().text() +
                   (round.allowsSuggestions ? tr(" · Suggestions allowed") : QString()));
    for (int i = 0; i < round.size(); ++i) {
        const WorkFigures& own = figures.members[i];
        QStringList parts{tr("%1 of %2 finished").arg(grouped(own.finished), grouped(own.assigned))};
        if (own.scoredDocuments > 0)
            parts << tr("F1 %1 against the expert, on %2")
                         .arg(percent(own.score.exact().f1()), countedDocuments(own.scoredDocuments));
        if (round.members[i].hasLeft)
            parts << tr("has left");
        console.result(u"  %1: %2"_s.arg(round.members[i].name, parts.join(u" · "_s)));
    }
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
            for (const Campaign::OfRound& figures : campaignOf(project, dataset.id, progress).rounds) {
                const ReviewBoard board = computeBoard(project, figures.round.id, progress);
                rounds.push_back(roundJson(project, dataset, board, figures));
                if (!options->json)
                    printRound(dataset, board, figures, console);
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
    add("start", "Give documents to annotators", defineRoundStart<usualRound>);
    add("next", "Give out the next batch, with last time's people and settings", defineRoundStart<nextBatch>);
    add("move", "Move unfinished documents, as when someone joins, leaves or is replaced", defineRoundMove);
    add("list", "Say how far each round has come", defineRoundList);
    add("share", "Let the annotators see where they differed from the rulings", defineRoundShare);
    add("remove", "Remove a round with its rulings and comments, for good", defineRoundRemove);
    return chooseAction(command, actions);
}

} // namespace spanbench::cli
