#include "app/InputOptions.h"
#include "core/project/Analysing.h"
#include "core/report/TableText.h"
#include "core/scoring/ScoreJson.h"

#include <CLI/CLI.hpp>

namespace spanbench::cli {

namespace {

Json comparisonToJson(const RunComparison& comparison)
{
    const auto side = [](const Score& score) {
        const Counts counts = score.total.exact();
        return Json{{"precision", ratioToJson(counts.precision())},
                    {"recall", ratioToJson(counts.recall())},
                    {"f1", ratioToJson(counts.f1())},
                    {"ci95", intervalToJson(f1Interval({score.tallies}))},
                    {"failed", score.failed}};
    };
    const auto& test = comparison.test;
    return {{"documents", comparison.scores[0].documents},
            {"a", side(comparison.scores[0])},
            {"b", side(comparison.scores[1])},
            {"difference", test ? Json(test->difference) : Json()},
            {"ci95", test ? intervalToJson(test->interval) : Json()},
            {"p", test ? Json(test->p) : Json()},
            {"fixed", comparison.fixed},
            {"broken", comparison.broken}};
}

} // namespace

Action defineCompare(CLI::App& command)
{
    struct Options : InputOptions {
        std::string reference;
        std::string first;
        std::string second;
        std::string split;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("REFERENCE", options->reference, "The gold file, or PROJECT:LAYER")->required();
    command.add_option("A", options->first, "The earlier prediction")->required();
    command.add_option("B", options->second, "The one that is set against it")->required();
    command.add_option("--split", options->split, "Only the documents of this split");
    command.add_flag("--json", options->json, "Print JSON");
    options->declare(command);

    return [options](const Console& console) {
        const auto [project, layers] =
            options->readLayers(toStringList({options->reference, options->first, options->second}), console);
        const QString split = fromUtf8(options->split);
        requireSplit(project, layers[0], split);
        Progress progress;
        const RunComparison comparison = compareRuns(
            project, {.reference = layers[0], .prediction = layers[1], .second = layers[2], .split = split}, progress);
        if (options->json)
            console.out << dumpJson(comparisonToJson(comparison), 2) << '\n';
        else
            console.out
                << (comparison.result.summary + u"\n\n"_s + asMarkdown(comparison.result["shifts"])).toStdString();
        return Done;
    };
}

} // namespace spanbench::cli
