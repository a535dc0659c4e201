#include "core/project/ErrorFiles.h"

#include "core/analysis/ErrorGroups.h"
#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Suffixes.h"
#include "core/project/PlaceJson.h"
#include "core/project/StoreAccess.h"
#include "core/store/OutgoingDocument.h"
#include "core/text/Snippet.h"

namespace spanbench {

namespace {

Json errorToJson(const OutgoingRecord& record, const ErrorCase& error, const ErrorGroup& group,
                 const Ontology& ontology)
{
    const Text& text = record.document.text;
    const Range extent = error.place.range;
    Json row = placeToJson(record, extent, {}, ontology);
    row.erase("suggested");
    row["kind"] = errorKindKey(error.kind);
    for (const auto& [side, spans] :
         {std::pair<std::string, SpanList>("reference", error.reference), {"predicted", error.predicted}}) {
        QStringList labels;
        QStringList texts;
        for (const Span& span : spans) {
            labels << ontology.label(span.label).name;
            texts << text.slice(span.range());
        }
        row[side + "_label"] = spans.empty() ? Json() : Json(labels.join(u" | "_s));
        row[side + "_text"] = spans.empty() ? Json() : Json(texts.join(u" | "_s));
        row[side] = spansToJson(spans, ontology);
    }
    const Range around = surroundings(text, extent, 60);
    row.update({{"before", text.slice({around.start, extent.start})},
                {"after", text.slice({extent.end, around.end})},
                {"split", record.document.split},
                {"error_group", group.title},
                {"group_gain", group.gain}});
    return row;
}

std::string csvLine(const Json& row, bool asHeader)
{
    QStringList cells;
    for (const auto& [key, value] : row.items())
        cells << (asHeader                               ? fromUtf8(key)
                  : value.is_string() || value.is_null() ? stringOf(value)
                                                         : fromUtf8(dumpJson(value)));
    return csvRow(cells).toStdString();
}

} // namespace

qint64 writeErrors(const Project& project, const AnalysisRequest& request, const QString& path, Progress& progress)
{
    project.refuseOwnFile(path);
    refuseMisleadingName(path, {u"jsonl"_s, u"csv"_s});
    Database& db = databaseOf(project);
    const Dataset dataset = project.dataset(project.layer(request.reference).dataset);
    ErrorGrouper grouper(dataset.ontology);
    AnalysisResult places;
    walkScored(db, request, places, progress, [&](const ScoredDocument& scored) { grouper.add(scored); });
    const std::vector<ErrorGroup> groups = grouper.ranked();
    std::map<int, std::pair<const ErrorCase*, const ErrorGroup*>> inOrder;
    for (const ErrorGroup& group : groups) {
        for (const ErrorCase& error : group.errors)
            inOrder[error.placeInResult] = {&error, &group};
    }

    const bool csv = promisedFormat(path) == u"csv";
    AtomicFile file(path);
    // Without the mark, Excel misreads all but ASCII.
    if (csv)
        file.write("\xEF\xBB\xBF" + csvLine(errorToJson({}, {}, {}, dataset.ontology), true));
    OutgoingRecord record{{.index = -1}};
    for (const auto& entry : inOrder) {
        const auto& [error, group] = entry.second;
        if (record.document.index != error->place.document)
            record = store::outgoingDocument(db, dataset.id, error->place.document);
        const Json row = errorToJson(record, *error, *group, dataset.ontology);
        file.write(csv ? csvLine(row, false) : dumpJson(row) + '\n');
    }
    file.commit();
    return std::ssize(inOrder);
}

} // namespace spanbench
