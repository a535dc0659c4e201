#include "core/analysis/Analysis.h"
#include "core/analysis/ScoredWalk.h"
#include "core/store/Catalog.h"

#include <algorithm>
#include <cmath>

namespace spanbench {

namespace {

/// On the other axis from a span whose label is not the trouble.
constexpr LabelId wrongEdges = -2;

using LabelPair = std::pair<LabelId, LabelId>;

bool isConfusion(const Place& place)
{
    return place.error == ErrorKind::Label || place.error == ErrorKind::LabelAndBoundary;
}

ResultTable confusionMatrix(const QHash<LabelPair, QList<int>>& cells, const Ontology& ontology)
{
    QHash<LabelId, qsizetype> errors;
    qsizetype most = 1;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        const qsizetype wrong = cell.key().first == cell.key().second ? 0 : cell->size();
        errors[cell.key().first] += wrong;
        errors[cell.key().second] += wrong;
        most = std::max(most, wrong);
    }
    QList<LabelId> order;
    for (const Label& each : ontology.labels()) {
        if (errors.contains(each.id))
            order << each.id;
    }
    std::stable_sort(order.begin(), order.end(), [&](LabelId a, LabelId b) { return errors[a] > errors[b]; });
    // The cells grow with the square of the labels.
    constexpr qsizetype mostLabels = 200;
    const qsizetype labelCount = order.size();
    order.resize(std::min(labelCount, mostLabels));
    order = QList<LabelId>{noLabel, wrongEdges} + order;
    const auto titleOf = [&](LabelId id, const QString& none) {
        return id == noLabel ? none : id == wrongEdges ? tr("(wrong edges)") : ontology.label(id).name;
    };

    ResultTable table{"matrix",
                      tr("Confusion matrix"),
                      tr("Rows are the reference's labels and columns the prediction's, with the most errors first. "
                         "Exact matches are bold."),
                      {tr("Reference")}};
    if (labelCount > mostLabels)
        table.note += u' ' + tr("The first %1 of %2.").arg(mostLabels).arg(grouped(labelCount));
    for (const LabelId given : std::as_const(order)) {
        table.columns << titleOf(given, tr("(missed)"));
        QList<Cell>& line = table.rows.emplace_back(QList<Cell>{{titleOf(given, tr("(spurious)"))}});
        for (const LabelId predicted : std::as_const(order)) {
            const QList<int> places = cells.value({given, predicted});
            Cell& cell = line.emplace_back(places.isEmpty() ? Cell() : Cell::counting(places));
            if (given == predicted)
                cell.emphasis = places.isEmpty() ? Cell::Plain : Cell::Best;
            else if (!places.isEmpty())
                cell.heat = std::sqrt(double(places.size()) / double(most));
        }
    }
    return table;
}

/// The rows with the most places, by their names.
ResultTable mostFrequent(ResultTable table, const std::map<QStringList, QList<int>>& placesByNames)
{
    constexpr size_t mostRows = 50;
    std::vector<std::pair<QStringList, QList<int>>> all(placesByNames.begin(), placesByNames.end());
    std::ranges::stable_sort(all, std::greater(), [](const auto& entry) { return entry.second.size(); });
    if (all.size() > mostRows) {
        table.note = tr("The first %1 of %2.").arg(mostRows).arg(grouped(std::ssize(all)));
        all.resize(mostRows);
    }
    table.nameColumns = int(table.columns.size());
    table.columns << tr("Times");
    for (const auto& [names, places] : all) {
        QList<Cell>& line = table.rows.emplace_back();
        for (const QString& name : names)
            line.append({name, places});
        line << Cell::counting(places);
    }
    return table;
}

} // namespace

AnalysisResult analyseConfusions(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const Ontology ontology = store::dataset(db, store::layer(db, request.reference).dataset).ontology;
    AnalysisResult result;
    QHash<LabelPair, QList<int>> cells;
    std::map<QStringList, QList<int>> pairs;
    walkScored(db, request, result, progress, [&](const ScoredDocument& scored) {
        for (const int index : scored.referencePlaces) {
            const Place& place = result.places[index];
            const bool plain = !place.error || isConfusion(place) || place.error == ErrorKind::Missed;
            cells[{place.reference, plain ? place.predicted : wrongEdges}] << index;
            if (isConfusion(place))
                pairs[{ontology.label(place.reference).name, ontology.label(place.predicted).name}] << index;
        }
        for (const int index : scored.predictedPlaces) {
            if (const Place& place = result.places[index]; place.error && !isConfusion(place))
                cells[{place.error == ErrorKind::Spurious ? noLabel : wrongEdges, place.predicted}] << index;
        }
    });
    result.tables = {
        confusionMatrix(cells, ontology),
        mostFrequent({"pairs", tr("Most confused labels"), {}, {tr("Reference"), tr("Predicted")}}, pairs)};
    return result;
}

AnalysisResult analyseStrings(Database& db, const AnalysisRequest& request, Progress& progress)
{
    const Ontology ontology = store::dataset(db, store::layer(db, request.reference).dataset).ontology;
    AnalysisResult result;
    std::map<QStringList, QList<int>> missed;
    std::map<QStringList, QList<int>> invented;
    std::map<QStringList, QList<int>> confused;
    walkScored(db, request, result, progress, [&](const ScoredDocument& scored) {
        for (const int index : scored.errorPlaces) {
            const Place& place = result.places[index];
            const QString text = excerpt(scored.document.text.slice(place.range), 120);
            const QString& given = ontology.label(place.reference).name;
            const QString& predicted = ontology.label(place.predicted).name;
            if (place.error == ErrorKind::Missed)
                missed[{text, given}] << index;
            else if (place.error == ErrorKind::Spurious)
                invented[{text, predicted}] << index;
            else if (isConfusion(place))
                confused[{text, given, predicted}] << index;
        }
    });
    result.tables = {
        mostFrequent({"missed", tr("Most often missed"), {}, {tr("Text"), tr("Label")}}, missed),
        mostFrequent({"invented", tr("Most often invented"), {}, {tr("Text"), tr("Label")}}, invented),
        mostFrequent({"confused", tr("Most often confused"), {}, {tr("Text"), tr("Reference"), tr("Predicted")}},
                     confused)};
    return result;
}

} // namespace spanbench
