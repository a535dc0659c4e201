#include "core/store/ImportRecorder.h"

#include "core/store/Catalog.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
#include "core/store/RecordEdits.h"

#include <QFileInfo>

#include <algorithm>

namespace spanbench::store {
namespace {

std::vector<Range> rangesOf(const std::vector<bool>& documents)
{
    std::vector<Range> ranges;
    for (DocumentIndex index = 0; index < std::ssize(documents); ++index) {
        if (!documents[index])
            continue;
        if (ranges.empty() || ranges.back().end != index)
            ranges.push_back({index, index});
        ++ranges.back().end;
    }
    return ranges;
}

std::string fileValue(const ImportedFile& file, const QString& fingerprint)
{
    Json json = file.toJson();
    json["fingerprint"] = fingerprint;
    return dumpJson(json);
}

} // namespace

ImportRecorder::ImportRecorder(Database& db, const ImportRequest& request, Dataset& dataset, ImportReport& report)
    : m_db(db), m_request(request), m_dataset(dataset), m_report(report), m_ontologyBefore(dataset.ontology),
      m_path(request.earlierPath.isEmpty() ? QFileInfo(request.path).absoluteFilePath() : request.earlierPath),
      m_earlier(importedFiles(db, dataset.id))
{
    m_earlier.removeIf([this](const ImportedFile& file) { return file.path != m_path; });
    if (request.ontology) {
        const auto [merged, file] = planOntologyRevision(db, dataset, *request.ontology);
        dataset.ontology = merged.ontology;
        m_ontologyFile = file;
        report.differences.listed = merged.differences;
        report.differences.inOntology = int(merged.differences.size());
    }
    if (!request.earlierPath.isEmpty())
        m_revision.emplace(db, dataset, m_path, report.differences);
}

LayerId ImportRecorder::earlierLayer(const QString& part) const
{
    const auto found = std::ranges::find(m_earlier, part, &ImportedFile::part);
    return m_revision && !part.isEmpty() && found != m_earlier.end() ? found->layer : 0;
}

void ImportRecorder::teachEarlierNames(SpanChecker& checker) const
{
    for (const ImportedFile& file : m_earlier) {
        for (const auto& [name, label] : file.labels.asKeyValueRange()) {
            if (label < m_dataset.ontology.idLimit() && !m_ontologyBefore.isWithdrawn(label))
                checker.alias(name, label);
        }
    }
}

bool ImportRecorder::noteRecord(LayerId layer, DocumentIndex document)
{
    std::vector<bool>& met = m_met[layer];
    if (document >= std::ssize(met))
        met.resize(2 * size_t(document) + 1);
    const bool repeat = met[document];
    met[document] = true;
    return repeat;
}

ImportedFile ImportRecorder::fileNow(qsizetype part, const SpanChecker& checker, bool keepsEarlierDocuments)
{
    ImportedFile file{m_report.layers[part], m_path, m_report.parts[part]};
    file.cut = m_request.read.cut;
    for (const auto& [name, label] : checker.names())
        file.labels.insert(fromUtf8(name), label);
    const auto earlier = std::ranges::find(m_earlier, file.layer, &ImportedFile::layer);
    if (keepsEarlierDocuments && earlier != m_earlier.end()) {
        if (!earlier->documents)
            return file;
        for (const Range& range : *earlier->documents) {
            for (DocumentIndex document = range.start; document < range.end; ++document)
                noteRecord(file.layer, document);
        }
    }
    file.documents = rangesOf(m_met[file.layer]);
    return file;
}

void ImportRecorder::finish(const SpanChecker& checker, bool understoodAll)
{
    m_report.documents = rangesOf(m_met[m_report.layer]);
    QList<ImportedFile> files;
    for (qsizetype part = 0; part < m_report.layers.size(); ++part)
        files << fileNow(part, checker, !m_revision || !understoodAll);
    Edit edit = m_revision ? m_revision->finish(files, understoodAll) : Edit{.records = RecordChanges{m_dataset.id}};
    std::vector<RecordChange>& records = edit.records->all;
    if (m_ontologyFile)
        records.push_back(*m_ontologyFile);
    for (const ImportedFile& file : std::as_const(files)) {
        const auto earlier = std::ranges::find(m_earlier, file.layer, &ImportedFile::layer);
        if (m_revision && earlier != m_earlier.end())
            records.push_back({RecordChange::File,
                               file.layer,
                               {},
                               fileValue(*earlier, layer(m_db, file.layer).fingerprint),
                               fileValue(file, m_request.fingerprint)});
        else
            saveImportedFile(m_db, file);
    }
    // These only keep an export from replacing them.
    for (const QString& path : m_request.read.together)
        saveImportedFile(
            m_db,
            {.layer = m_report.layer, .path = QFileInfo(path).absoluteFilePath(), .documents = std::vector<Range>()});
    if (m_report.newDocuments > 0)
        abandonUndoneRecordChanges(m_db, m_dataset.id);

    QList<FileDifference>& listed = m_report.differences.listed;
    std::ranges::stable_sort(listed, {}, &FileDifference::kind);
    const int added = m_request.addsDocuments ? m_report.newDocuments : 0;
    if (added > 0)
        records.push_back(RecordChange::ofAbsence(
            m_dataset.id, {m_dataset.documentCount, m_dataset.documentCount + added}, Absence::Gone, Absence::None));
    if (listed.isEmpty() && added == 0) {
        applyRecordChanges(m_db, *edit.records);
        return saveOntology(m_db, m_dataset.id, m_dataset.ontology);
    }
    edit.title = added > 0    ? tr("add %1").arg(countedDocuments(added))
                 : m_revision ? tr("bring in the changes of %1").arg(QFileInfo(m_request.path).fileName())
                              : tr("bring in the changes of the ontology");
    if (storedForm(m_ontologyBefore) != storedForm(m_dataset.ontology))
        edit.ontology = {m_dataset.id, m_ontologyBefore, m_dataset.ontology};
    commitEdit(m_db, edit, m_request.author);
}

} // namespace spanbench::store
