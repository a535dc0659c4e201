#include "app/AnnotatorOptions.h"
#include "app/Command.h"
#include "app/Output.h"
#include "core/base/Json.h"
#include "core/model/SpanOrigin.h"
#include "core/project/Judging.h"
#include "core/review/ReviewBoard.h"
#include "core/scoring/ScoreJson.h"

namespace spanbench::cli {
namespace {

void putCoefficient(Json& object, const std::string& key, const Coefficient& coefficient)
{
    object[key] = ratioToJson(coefficient.value);
    if (!coefficient.value)
        object[key + "_undefined"] = coefficient.reason;
}

Json labelsJson(const QMap<LabelId, Tally>& tallies, const Ontology& ontology)
{
    Json json = Json::object();
    for (const Label& label : ontology.labels()) {
        if (tallies.contains(label.id))
            json[label.name.toStdString()] = {{"f1", ratioToJson(tallies[label.id].exact().f1())},
                                              {"relaxed_f1", ratioToJson(tallies[label.id].relaxed().f1())},
                                              {"overlap_f1", ratioToJson(tallies[label.id].overlap().f1())}};
    }
    return json;
}

/// Files do not say whether their round allowed suggestions, but their spans do.
qint64 countSuggested(const Project& project, const Round& round)
{
    qint64 count = 0;
    for (const Member& member : round.members) {
        project.forEachAnnotation(member.layer, [&](const Annotation& annotation) {
            if (annotation.state == State::Finished)
                count +=
                    std::ranges::count_if(annotation.spans, [](const Span& span) { return !originOf(span).isEmpty(); });
        });
    }
    return count;
}

Json agreementJson(const ReviewBoard& board, const UnitizingAlpha& unitizing, const Ontology& ontology)
{
    const Agreement& agreement = board.agreement();
    Json json = {{"documents", agreement.documents()},
                 {"pairwise_f1", ratioToJson(agreement.total().exact().f1())},
                 {"relaxed_f1", ratioToJson(agreement.total().relaxed().f1())}};
    json["ci95"] = intervalToJson(f1Interval({agreement.tallies()}));
    json["overlap_f1"] = ratioToJson(agreement.total().overlap().f1());
    putCoefficient(json, "unitizing_alpha", unitizing.value());
    putCoefficient(json, "alpha", agreement.alpha());
    putCoefficient(json, "fleiss_kappa", agreement.fleiss());
    json.update({{"fleiss_documents", agreement.fleissDocuments()},
                 {"unanimous", board.sums().unanimous},
                 {"disputes", board.sums().open},
                 {"alike_groups", board.alikeGroups()},
                 {"labels", labelsJson(agreement.labels(), ontology)}});
    for (const LabelId label : agreement.labels().keys())
        putCoefficient(json["labels"][ontology.label(label).name.toStdString()], "unitizing_alpha",
                       unitizing.value(label));
    for (const Agreement::Pair& pair : agreement.pairs()) {
        Json item = {{"a", board.round().members[pair.first].name},
                     {"b", board.round().members[pair.second].name},
                     {"documents", pair.documents},
                     {"f1", ratioToJson(pair.total.exact().f1())},
                     {"relaxed_f1", ratioToJson(pair.total.relaxed().f1())}};
        item["overlap_f1"] = ratioToJson(pair.total.overlap().f1());
        putCoefficient(item, "kappa", pair.kappa());
        item["labels"] = labelsJson(pair.labels, ontology);
        json["pairs"].push_back(item);
    }
    return json;
}

void printAgreement(const ReviewBoard& board, const UnitizingAlpha& unitizing, const Ontology& ontology,
                    const Console& console)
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
    console.result(tr("Krippendorff's alpha for unitizing: %1").arg(explained(unitizing.value())));
    console.result(tr("Overlap F1: %1").arg(percent(agreement.total().overlap().f1())));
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

} // namespace

Action defineAgree(CLI::App& command)
{
    struct Options : AnnotatorOptions {
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    options->declareSources(command);
    command.add_flag("--json", options->json, "Print JSON");
    return [options](const Console& console) {
        Project project = Project::temporary();
        const Round round = options->importAsRound(project, console);
        Progress progress;
        const ReviewBoard board = computeBoard(project, round.id, progress);
        const Ontology ontology = project.dataset(round.dataset).ontology;
        const UnitizingAlpha unitizing = unitizingAlpha(project, round, progress);
        const qint64 suggested = countSuggested(project, round);
        if (options->json) {
            Json json = agreementJson(board, unitizing, ontology);
            json["suggested_spans"] = suggested;
            console.out << dumpJson(json, 2) << '\n';
            return Done;
        }
        printAgreement(board, unitizing, ontology, console);
        if (suggested > 0)
            console.result(
                u'\n' + tr("Spans that the annotators accepted from suggestions, which inflates their agreement: %1.")
                            .arg(grouped(suggested)));
        return Done;
    };
}

} // namespace spanbench::cli
