#include "app/Command.h"
#include "core/base/Json.h"
#include "core/review/Publish.h"
#include "core/review/ReviewBoard.h"
#include "core/review/RoundSetup.h"
#include "core/review/Rulings.h"
#include "core/scoring/ScoreJson.h"
#include "core/store/Catalog.h"
#include "core/store/Export.h"
#include "core/store/ProjectFile.h"

namespace spanbench::cli {
namespace {

struct TeamOptions : InputOptions {
    std::vector<std::string> files;

    void declareFiles(CLI::App& command)
    {
        command.add_option("LAYER", files, "A file for each annotator, or one that holds several")
            ->required()
            ->expected(1, mostMembers);
        declare(command);
    }

    Round load(Database& db, const Console& console) const
    {
        RoundRequest request{.name = u"round 1"_s, .judge = u"spanbench adjudicate"_s};
        for (const std::string& file : files) {
            const QString path = fromUtf8(file);
            const QString name = store::freeLayerName(db, request.dataset, nameOfFile(path));
            const ImportReport report = import(
                db,
                {.path = path, .datasetName = u"team"_s, .layerName = name, .role = Role::Annotator, .newLayers = true},
                console);
            request.dataset = report.dataset;
            // Beside its annotators, a source's main layer is what was made of their work.
            for (const LayerId layer : report.layers) {
                if (store::layer(db, layer).role == Role::Annotator &&
                    (report.layers.size() <= 2 || !report.parts[report.layers.indexOf(layer)].isEmpty()))
                    request.layers << layer;
            }
        }
        if (request.layers.size() < 2)
            throw Error(Error::Usage, tr("It takes the work of two or more annotators."));
        Progress progress;
        return store::round(db, createRound(db, request, progress));
    }
};

Json ratioJson(std::optional<double> ratio)
{
    return ratio ? Json(*ratio) : Json();
}

void putCoefficient(Json& object, const std::string& key, const Coefficient& coefficient)
{
    object[key] = ratioJson(coefficient.value);
    if (!coefficient.value)
        object[key + "_undefined"] = coefficient.reason;
}

Json labelsJson(const QMap<LabelId, Tally>& tallies, const Ontology& ontology)
{
    Json json = Json::object();
    for (const Label& label : ontology.labels()) {
        if (tallies.contains(label.id))
            json[label.name.toStdString()] = {{"f1", ratioJson(tallies[label.id].exact().f1())},
                                              {"relaxed_f1", ratioJson(tallies[label.id].relaxed().f1())}};
    }
    return json;
}

Json agreementJson(const ReviewBoard& board, const Ontology& ontology)
{
    const Agreement& agreement = board.agreement();
    Json json = {{"documents", agreement.documents()},
                 {"pairwise_f1", ratioJson(agreement.total().exact().f1())},
                 {"relaxed_f1", ratioJson(agreement.total().relaxed().f1())}};
    json["ci95"] = intervalToJson(f1Interval({agreement.tallies()}));
    putCoefficient(json, "alpha", agreement.alpha());
    putCoefficient(json, "fleiss_kappa", agreement.fleiss());
    json.update({{"fleiss_documents", agreement.fleissDocuments()},
                 {"unanimous", board.sums().unanimous},
                 {"disputes", board.sums().open},
                 {"alike_groups", board.alikeGroups()},
                 {"labels", labelsJson(agreement.labels(), ontology)}});
    for (const Agreement::Pair& pair : agreement.pairs()) {
        Json item = {{"a", board.round().members[pair.first].name},
                     {"b", board.round().members[pair.second].name},
                     {"documents", pair.documents},
                     {"f1", ratioJson(pair.total.exact().f1())},
                     {"relaxed_f1", ratioJson(pair.total.relaxed().f1())}};
        putCoefficient(item, "kappa", pair.kappa());
        item["labels"] = labelsJson(pair.labels, ontology);
        json["pairs"].push_back(item);
    }
    return json;
}

void printAgreement(const ReviewBoard& board, const Ontology& ontology, const Console& console)
{
    const Agreement& agreement = board.agreement();
    const auto explained = [](const Coefficient& each) {
        return each.value ? each.text(3) : tr("undefined. %1").arg(each.reason);
    };
    const auto figures = [](const Tally& tally) {
        return QStringList{percent(tally.exact().f1()), percent(tally.relaxed().f1())};
    };
    console.result(tr("%1 finished by two or more: %2 unanimous spans, and %3 disputes in %4 groups of alike ones")
                       .arg(countedDocuments(agreement.documents()), grouped(board.sums().unanimous),
                            grouped(board.sums().open), grouped(board.alikeGroups())));
    if (const auto interval = f1Interval({agreement.tallies()}))
        console.result(tr("95% interval of the pairwise F1: %1").arg(intervalText(interval)));
    console.result(tr("Krippendorff's alpha: %1").arg(explained(agreement.alpha())));
    console.result(tr("Fleiss' kappa, on %1: %2\n")
                       .arg(countedDocuments(agreement.fleissDocuments()), explained(agreement.fleiss())));
    console.result(tableRow({u"F1"_s, tr("relaxed"), tr("kappa"), tr("docs")}, tr("pair")));
    console.result(tableRow(figures(agreement.total()) << QString() << grouped(agreement.documents()), tr("(all)")));
    for (const Agreement::Pair& pair : agreement.pairs())
        console.result(
            tableRow(figures(pair.total) << pair.kappa().text(3) << grouped(pair.documents),
                     board.round().namesOf(memberBit(pair.first) | memberBit(pair.second)).join(u" and "_s)));
    console.result(u'\n' + tableRow({u"F1"_s, tr("relaxed")}, tr("label")));
    const auto labels = agreement.labels();
    for (const Label& label : ontology.labels()) {
        if (labels.contains(label.id))
            console.result(tableRow(figures(labels[label.id]), excerpt(label.name, 120)));
    }
}

void ruleByMajority(Database& db, const Round& round, Progress& progress)
{
    Edit edit;
    store::forEachReview(db, round, progress, [&](DocumentReview& review) {
        for (const Dispute& dispute : review.disputes)
            rule(review, dispute, dispute.majority(), true);
        edit.decisions.push_back(changeOf(round, review));
    });
    store::commitEdit(db, edit, round.judge);
}

} // namespace

Action defineAgree(CLI::App& command)
{
    struct Options : TeamOptions {
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    options->declareFiles(command);
    command.add_flag("--json", options->json, "Print JSON");
    return [options](const Console& console) {
        const auto db = store::temporaryProject();
        const Round round = options->load(*db, console);
        Progress progress;
        const ReviewBoard board = ReviewBoard::compute(*db, round.id, progress);
        const Ontology ontology = store::dataset(*db, round.dataset).ontology;
        if (options->json)
            console.out << dumpJson(agreementJson(board, ontology), 2) << '\n';
        else
            printAgreement(board, ontology, console);
        return Done;
    };
}

Action defineAdjudicate(CLI::App& command)
{
    struct Options : TeamOptions {
        std::string rule;
        std::string output;
    };
    const auto options = std::make_shared<Options>();
    options->declareFiles(command);
    command.add_option("--rule", options->rule, "Keep the spans that all marked, or more than half")
        ->required()
        ->check(CLI::IsMember({"unanimous", "majority"}));
    command.add_option("-o,--output", options->output, "Where to write")->required();
    return [options](const Console& console) {
        for (const std::string& file : options->files)
            checkOutput(options->output, {file, options->ontology});
        const auto db = store::temporaryProject();
        const Round round = options->load(*db, console);
        Progress progress;
        if (options->rule == "majority")
            ruleByMajority(*db, round, progress);
        const Readiness ready = readiness(*db, round.id, progress);
        const LayerId gold =
            publishGold(*db, {round.id, store::freeLayerName(*db, round.dataset, u"gold"_s), true}, progress);
        const int written = store::exportLayer(*db, {gold, fromUtf8(options->output)}, progress);
        console.remark(tr("Kept %1 spans in %2.").arg(grouped(ready.spans), countedDocuments(ready.documents)));
        if (written > ready.documents)
            console.remark(tr("Written as not annotated, since fewer than two finished them: %1.")
                               .arg(countedDocuments(written - ready.documents)));
        return Done;
    };
}

} // namespace spanbench::cli
