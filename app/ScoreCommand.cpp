#include "app/Command.h"

#include "app/InputOptions.h"
#include "app/Output.h"
#include "core/base/Error.h"
#include "core/formats/ImportReport.h"
#include "core/project/Analysing.h"
#include "core/scoring/ScoreJson.h"

#include <span>

namespace spanbench::cli {
namespace {

QString tallyRow(const Tally& tally, const QString& name)
{
    QStringList figures;
    for (const Counts& counts : {tally.exact(), tally.relaxed()})
        figures << percent(counts.precision()) << percent(counts.recall()) << percent(counts.f1());
    return tableRow(figures << QString::number(tally.reference) << QString::number(tally.predicted),
                    excerpt(name, 120));
}

void printTable(const Score& score, const Measures& measures, const Ontology& ontology, int mergeGap,
                const Console& console)
{
    console.result(describeScope(score) + u'\n');
    console.result(tableRow({{}, tr("exact"), {}, {}, tr("relaxed"), {}, tr("spans")}, {}).chopped(2));
    console.result(tableRow({u"P"_s, u"R"_s, u"F1"_s, u"P"_s, u"R"_s, u"F1"_s, tr("ref."), tr("pred.")}, tr("label")));
    console.result(tallyRow(score.total, tr("(all)")));
    for (const Label& label : ontology.labels()) {
        if (score.labels.contains(label.id))
            console.result(tallyRow(score.labels[label.id], label.name));
    }
    if (measures[Measure::Exact].interval) {
        console.result(tr("\n95% intervals of F1: exact %1, relaxed %2")
                           .arg(intervalText(measures[Measure::Exact].interval),
                                intervalText(measures[Measure::Relaxed].interval)));
        for (const Measure& measure : std::span(measures).subspan(Measure::Overlap))
            console.result(
                tr("%1 F1: %2").arg(Measure::titleOf(measure.kind), percentWithin(measure.f1, measure.interval)));
    }
    if (score.fromSameModel > 0)
        console.result(describeSameModel(score));
    QStringList errors;
    for (const ErrorKind kind : errorKinds)
        errors << u"%1 %2"_s.arg(errorKindKey(kind)).arg(score.errors[size_t(kind)]);
    console.result(tr("\nErrors: %1").arg(errors.join(u", "_s)));
    if (score.dropped > 0)
        console.result(tr("Spans dropped from replies, counted apart: %1").arg(grouped(score.dropped)));
    if (mergeGap > 0)
        console.result(tr("With a merge gap of %1, a perfect model would get an exact F1 of %2.")
                           .arg(mergeGap)
                           .arg(percent(score.ceiling.f1())));
}

OpenLayers readBothFrom(const QString& source, const InputOptions& options, const Console& console)
{
    Project project = Project::temporary();
    const ImportReport report = options.import(project, {source, nameOfFile(source), u"reference"_s}, console);
    if (report.layers.size() != 2)
        throw Error(Error::Usage, tr("PREDICTION is required, unless the first file holds gold and one prediction."));
    return {std::move(project), {report.layer, report.layers[report.layers.first() == report.layer ? 1 : 0]}};
}

} // namespace

Action defineScore(CLI::App& command)
{
    struct Options : InputOptions {
        std::string reference;
        std::string prediction;
        std::string split;
        std::optional<int> mergeGap;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("REFERENCE", options->reference, "The gold file, or PROJECT:LAYER")->required();
    command.add_option("PREDICTION", options->prediction, "The file to score, unless the first holds both");
    command.add_option("--merge-gap", options->mergeGap, "Join predicted spans of one label under N characters apart")
        ->check(CLI::Range(0, 1'000'000));
    command.add_option("--split", options->split, "Only the documents of this split");
    command.add_flag("--json", options->json, "Print JSON");
    options->declare(command);

    return [options](const Console& console) {
        const QString reference = fromUtf8(options->reference);
        const auto [project, layers] = options->prediction.empty()
                                           ? readBothFrom(reference, *options, console)
                                           : options->readLayers({reference, fromUtf8(options->prediction)}, console);
        Progress progress;
        const auto [score, mergeGap, measures] =
            scoreLayers(project, layers[0], layers[1], fromUtf8(options->split), options->mergeGap, progress);
        const Ontology ontology = project.dataset(project.layer(layers[0]).dataset).ontology;
        if (options->json)
            console.out << dumpJson(scoreToJson(score, measures, ontology, mergeGap), 2) << '\n';
        else
            printTable(score, measures, ontology, mergeGap, console);
        if (score.documents == 0)
            console.remark(tr("No document is both finished in the reference and attempted in the prediction."));
        return Done;
    };
}

} // namespace spanbench::cli
