#include "app/CommandLine.h"

#include "app/CheckedOutput.h"
#include "app/Command.h"
#include "core/base/Error.h"
#include "core/project/Project.h"

#include <QFileInfo>

namespace spanbench::cli {
namespace {

struct Entry {
    const char* name;
    const char* summary;
    Action (*define)(CLI::App&);
};

constexpr std::array<Entry, 23> commands = {{
    {"validate", "Check a file, and report each bad record by line", defineValidate},
    {"score", "Score a prediction against a reference", defineScore},
    {"errors", "List a prediction's errors, one row for each", defineErrors},
    {"compare", "Test whether one prediction is better than another", defineCompare},
    {"align", "Turn recorded replies with inline tags into spans", defineAlign},
    {"run", "Have a model annotate a dataset", defineRun},
    {"improve", "Have a model propose rules for a prompt, and keep those that help", defineImprove},
    {"combine", "Make one layer with confidences of several predictions", defineCombine},
    {"experiment", "Run or resume a grid of datasets, models and configurations", defineExperiment},
    {"report", "Write the analysis of a prediction's errors as one HTML page", defineReport},
    {"suggest", "Learn from the annotated documents, and suggest spans for the others", defineSuggest},
    {"doubts", "List the places where gold may be wrong", defineDoubts},
    {"agree", "Measure the agreement between annotators", defineAgree},
    {"adjudicate", "Make gold of what all or most annotators marked", defineAdjudicate},
    {"round", "Start, list, share or remove a project's rounds", defineRound},
    {"packets", "Write a packet for each annotator of a round", definePackets},
    {"merge", "Merge packets into a project", defineMerge},
    {"publish", "Make a gold layer of a round's verdicts", definePublish},
    {"team", "Work through a team's PostgreSQL server", defineTeam},
    {"convert", "Write a dataset in another format", defineConvert},
    {"import", "Add a file to a project, as a layer", defineImport},
    {"split", "Divide a project's dataset into train, dev and test", defineSplit},
    {"export", "Write a project's layer to a file", defineExport},
}};

bool namesCommand(const QString& word)
{
    return std::ranges::any_of(commands, [&](const Entry& entry) { return word == QLatin1StringView(entry.name); });
}

ExitCode parseAndRun(const QStringList& arguments, const Console& console)
{
    CLI::App app("Spanbench: span annotation and review.\n\n"
                 "Without a command it opens the window: empty, on a project, or on files side by side.\n"
                 "  spanbench\n"
                 "  spanbench PROJECT.spanbench\n"
                 "  spanbench GOLD.jsonl [PREDICTION.jsonl...]\n\n"
                 "Wherever a command reads a file as a layer, PROJECT.spanbench:LAYER serves too.\n",
                 "spanbench");
    app.set_version_flag("--version", "Spanbench " SPANBENCH_VERSION);

    std::map<const CLI::App*, Action> actions;
    for (const Entry& entry : commands) {
        CLI::App* command = app.add_subcommand(entry.name, entry.summary);
        actions[command] = entry.define(*command);
    }
    const Action action = chooseAction(app, actions);

    if (const QString first = arguments.value(0); !first.startsWith(u'-') && !namesCommand(first)) {
        console.remark(tr("spanbench: “%1” is neither a command nor a file. See spanbench --help.").arg(first));
        return WrongCall;
    }

    try {
        std::vector<std::string> reversed;
        for (auto argument = arguments.rbegin(); argument != arguments.rend(); ++argument)
            reversed.push_back(argument->toStdString());
        app.parse(reversed);
        return action(console);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? Done : WrongCall;
    } catch (const std::exception& error) {
        console.err << "spanbench: " << error.what() << '\n';
        return Error::current().kind() == Error::Usage ? WrongCall : Failed;
    }
}

} // namespace

bool isCommand(const QStringList& arguments)
{
    if (arguments.isEmpty())
        return false;
    const QString& first = arguments.first();
    // Qt's own options, such as -platform, have one dash. A bare word that is no file is a mistyped command.
    if (first.startsWith(u'-'))
        return first.startsWith(u"--") || first == u"-h";
    return namesCommand(first) || (!QFileInfo::exists(first) && !first.contains(u'.') && !first.contains(u'/'));
}

int runCommand(const QStringList& arguments, std::ostream& out, std::ostream& err)
{
    CheckedOutput output(out);
    const Console console{output.stream(), err};
    const ExitCode code = parseAndRun(arguments, console);
    for (const QString& warning : takeFileWarnings())
        console.remark(warning);
    if (!output.failure())
        return code;
    console.remark(tr("spanbench: Cannot write to standard output: %1.").arg(*output.failure()));
    return Failed;
}

} // namespace spanbench::cli
