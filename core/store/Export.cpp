#include "core/store/Export.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Log.h"
#include "core/formats/UnifiedWriter.h"
#include "core/formats/write/Writer.h"
#include "core/model/Remarks.h"
#include "core/store/Catalog.h"
#include "core/store/ProjectFile.h"
#include "core/store/RemovedDocuments.h"

namespace spanbench::store {

namespace {

/// A layer from a file has its own records' keys, which need not repeat the document's time codes.
void takeTimeCodes(OutgoingRecord& record, std::string_view ofDocument)
{
    if (const TimeCodes codes = TimeCodes::in(ofDocument); !codes.isEmpty() &&
                                                           record.extra.find("\"start_time\"") == std::string::npos &&
                                                           record.extra.find("\"end_time\"") == std::string::npos)
        record.extra += (record.extra.empty() ? "" : ",") + codes.members();
    record.document.readTimeCodes(record.extra);
}

void nameModel(OutgoingRecord& record, const QString& model)
{
    if (record.extra.empty() || !parseJson('{' + record.extra + '}').contains("model"))
        record.extra += (record.extra.empty() ? "\"model\":" : ",\"model\":") + dumpJson(model);
}

void forEachOutgoing(Database& db, const ExportRequest& request, Progress& progress,
                     const std::function<void(OutgoingRecord&)>& visit)
{
    const Transaction snapshot(db, Transaction::Read);
    const Layer source = layer(db, request.layer);
    const Dataset owner = dataset(db, source.dataset);

    LayerCursor current(db, source.id);
    LayerCursor originals(db, source.id, LayerVersion::Original);
    Query rows = db.query(
        request.withUnnamedDocuments
            ? "SELECT d.key, d.name, d.text, d.split, d.group_name, d.numeric_name, "
              "coalesce(a.extra, d.extra), d.extra FROM documents d LEFT JOIN annotations a ON a.key = d.key - ?3 + ?1 "
              "WHERE d.key >= ?3 AND d.key < ?3 + ?2 - ?1 AND (a.key NOT NULL OR d.name = '') ORDER BY d.key"
            : "SELECT a.key, d.name, d.text, d.split, d.group_name, d.numeric_name, "
              "coalesce(a.extra, d.extra), d.extra FROM annotations a JOIN documents d ON d.key = a.key - ?1 + ?3 "
              "WHERE a.key >= ?1 AND a.key < ?2 ORDER BY a.key",
        rowKey(source.id, 0), rowKey(source.id + 1, 0), rowKey(owner.id, 0));
    for (auto removed = RemovedDocuments::ofDataset(db, owner.id); rows.next();) {
        const DocumentIndex index = indexOfKey(rows.int64(0));
        if (removed.contains(index) || (request.split && rows.text(3) != *request.split))
            continue;
        progress.report(index, owner.documentCount);
        OutgoingRecord record{{index, rows.text(1), Text(rows.text(2)), rows.text(3), rows.text(4)},
                              rows.integer(5) != 0,
                              current.take(index).value_or(Annotation()),
                              std::string(rows.bytes(6))};
        takeTimeCodes(record, rows.bytes(7));
        Annotation& annotation = record.annotation;
        if (auto before = request.version == LayerVersion::Original ? originals.take(index) : std::nullopt) {
            annotation.state = before->state;
            annotation.spans = std::move(before->spans);
        }
        if (annotation.state == State::Untouched && !request.untouchedError.isEmpty())
            annotation = failedAnnotation(request.untouchedError);
        if (request.version == LayerVersion::Current)
            annotation.spans = predictedSpans({State::Finished, std::move(annotation.spans)}, source);
        visit(record);
    }
}

} // namespace

int exportLayer(Database& db, const ExportRequest& request, Progress& progress, const QString& model,
                const MoreMembers& more)
{
    refuseOwnFile(db, request.path);
    const Ontology ontology = dataset(db, layer(db, request.layer).dataset).ontology;
    const OutputFormat& format = outputFormatFor(request.format, request.path);
    FormatFitter fitter(format, ontology);
    const auto writer = format.open(request.path, ontology);
    int count = 0;
    forEachOutgoing(db, request, progress, [&](OutgoingRecord& record) {
        if (!model.isEmpty() && (format.holds & OutputFormat::UnknownKeys) != 0)
            nameModel(record, model);
        if (!fitter.fit(record))
            return;
        if (more) {
            Json members = parseJson('{' + record.extra + '}');
            members.update(more(record));
            const std::string object = dumpJson(members);
            record.extra = object.substr(1, object.size() - 2);
        }
        writer->add(record);
        ++count;
    });
    writer->finish();
    qCDebug(projectLog) << "exported" << count << "documents of layer" << request.layer << "as" << format.name;
    return count;
}

QStringList exportLosses(Database& db, const ExportRequest& request, Progress& progress)
{
    const OutputFormat& format = outputFormatFor(request.format, request.path);
    FormatFitter fitter(format, dataset(db, layer(db, request.layer).dataset).ontology);
    if ((format.holds & OutputFormat::States) == 0)
        forEachOutgoing(db, request, progress, [&](OutgoingRecord& record) { fitter.fit(record); });
    return fitter.losses();
}

} // namespace spanbench::store
