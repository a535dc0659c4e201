#include "core/store/Import.h"

#include "core/formats/SpanChecker.h"
#include "core/model/Remarks.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/DocumentMatcher.h"
#include "core/store/Project.h"

#include <QFileInfo>

namespace spanbench {
namespace store {
namespace {

Dataset prepareDataset(Database& db, const ImportRequest& request)
{
    const auto existing = findDataset(db, request.datasetName);
    if (!existing)
        return dataset(db, createDataset(db, request.datasetName, request.ontology.value_or(Ontology())));
    if (request.ontology)
        replaceOntology(db, existing->id, *request.ontology);
    return dataset(db, existing->id);
}

LayerId prepareLayer(Database& db, const ImportRequest& request, DatasetId dataset)
{
    if (const auto existing = findLayer(db, dataset, request.layerName))
        return existing->id;
    const bool gold = !goldLayer(db, dataset) || request.layerName == roleName(Role::Gold);
    return createLayer(db, {.dataset = dataset,
                            .name = request.layerName,
                            .role = request.role.value_or(gold ? Role::Gold : Role::Model),
                            .source = QFileInfo(request.path).absoluteFilePath(),
                            .fingerprint = request.fingerprint});
}

class Importer {
public:
    Importer(Database& db, const ImportRequest& request, Progress& progress)
        : m_db(db), m_request(request), m_progress(progress), m_dataset(prepareDataset(db, request)),
          m_matcher(db, m_dataset), m_checker(m_dataset.ontology)
    {
        m_report.path = request.path;
        m_report.dataset = m_dataset.id;
        m_report.layer = prepareLayer(db, request, m_dataset.id);
    }

    ImportReport run(RecordReader& reader)
    {
        const int labelsBefore = m_dataset.ontology.idLimit();
        for (Record record; reader.next(record);) {
            m_progress.report(reader.bytesRead(), reader.size());
            ++m_report.records;
            if (record.readable)
                take(record);
            m_report.invalid += !record.isValid();
            for (const Problem& problem : record.problems)
                list(problem);
        }
        if (m_report.records == 0)
            throw Error(tr("%1 holds no records.").arg(m_request.path));
        noteMismatches(labelsBefore);
        if (labelsBefore == 0)
            m_dataset.ontology.sortByName();
        saveOntology(m_db, m_dataset.id, m_dataset.ontology);
        m_report.imported = m_report.invalid == 0 || (m_request.skipInvalid && m_report.usable > 0);
        return m_report;
    }

private:
    void take(Record& record)
    {
        const auto match = m_matcher.match(record);
        if (!match)
            return;
        m_report.newDocuments += match->added;
        Annotation annotation = annotationOf(record);
        if (!record.isValid())
            annotation = {};
        // A new document keeps the record's unknown keys, and the layers that runs make later inherit them.
        const auto extra = match->added ? std::nullopt : std::optional<std::string_view>(record.extra);
        const bool inserted =
            m_db.run("INSERT OR IGNORE INTO annotations (key, state, spans, fidelity, dropped, remarks, extra) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     rowKey(m_report.layer, match->index), annotation.state, encodeSpans(annotation.spans),
                     annotation.fidelity, annotation.droppedCount, annotation.remarks, extra);
        ++m_report.usable;
        if (inserted || (record.isValid() && reconcile(record, match->index, annotation))) {
            m_report.annotated += annotation.state != State::Untouched;
            m_report.spans += std::ssize(annotation.spans);
            m_unreadKeys += annotation.state == State::Untouched && record.extra.find("\":[") != std::string::npos;
        }
    }

    Annotation annotationOf(Record& record)
    {
        if (m_request.repliesOnly && !record.reply)
            record.reject(tr("“reply” is missing, or is not a string."), tr("Give the model's reply under that key."));
        if (record.reply && m_request.readReply &&
            (m_request.repliesOnly || record.annotation.state == State::Untouched)) {
            const QString reply = fromUtf8(*record.reply);
            Annotation annotation =
                m_request.readReply(Text(fromUtf8(*record.text)), reply, m_dataset.ontology, m_progress);
            Remarks remarks = Remarks::of(annotation);
            remarks.reply = reply;
            remarks.storeIn(annotation);
            return annotation;
        }
        Annotation annotation = std::move(record.annotation);
        annotation.spans = m_checker.check(record, *record.text);
        return annotation;
    }

    /// For a document that the layer has met before. True if the record was stored all the same.
    bool reconcile(Record& record, DocumentIndex index, const Annotation& given)
    {
        const Annotation current = annotation(m_db, m_report.layer, index);
        const auto before = original(m_db, m_report.layer, index);
        const auto equalsGiven = [&](const Annotation& other) {
            return other.state == given.state && other.spans == given.spans;
        };
        if (given.state == State::Untouched || equalsGiven(current) || (before && equalsGiven(*before))) {
            ++m_report.unchanged;
            return false;
        }
        // With edits on record, even undone ones, new spans would leave steps that can never be redone.
        if (current.state == State::Untouched &&
            !m_db.scalar("SELECT 1 FROM changes WHERE layer = ? AND document = ?", m_report.layer, index)) {
            putAnnotation(m_db, m_report.layer, index, given);
            return true;
        }
        record.reject(tr("The layer “%1” has other spans for this document already.").arg(m_request.layerName),
                      tr("Keep one record per document, or import the file as a layer of its own."));
        return false;
    }

    void noteMismatches(int labelsBefore)
    {
        const auto note = [&](const QString& cause, const QString& remedy) { list({Problem::Note, 0, cause, remedy}); };
        if (m_dataset.documentCount > 0 && m_report.newDocuments == m_report.records)
            note(tr("No record is about a document that “%1” had.").arg(m_dataset.name),
                 tr("Documents pair by “doc_id”, or by their text where there is none."));
        if (m_report.annotated == 0 && m_unreadKeys > 0)
            note(tr("No record has “annotations”, so nothing counts as annotated."),
                 tr("If the spans stand under another key, rename it."));
        QStringList added;
        for (LabelId id = labelsBefore; labelsBefore > 0 && id < m_dataset.ontology.idLimit(); ++id)
            added << m_dataset.ontology.label(id).name;
        if (!added.isEmpty())
            note(tr("Labels that earlier layers do not have: %1.").arg(excerpt(added.join(u", "_s), 200)), {});
    }

    void list(const Problem& problem)
    {
        if (++m_listed.at(problem.severity) <= ImportReport::mostProblems)
            m_report.problems.push_back(problem);
        else
            ++m_report.unlistedProblems;
    }

    Database& m_db;
    const ImportRequest& m_request;
    Progress& m_progress;
    Dataset m_dataset;
    DocumentMatcher m_matcher;
    SpanChecker m_checker;
    ImportReport m_report;
    std::array<qint64, 2> m_listed{};
    int m_unreadKeys = 0;
};

} // namespace

ImportReport importFile(Database& db, const ImportRequest& request, Progress& progress)
{
    const auto reader = openRecords(request.path);
    Transaction transaction(db);
    ImportReport report = Importer(db, request, progress).run(*reader);
    progress.throwIfCancelled();
    if (report.imported)
        transaction.commit();
    return report;
}

} // namespace store

QString ImportReport::summary() const
{
    QStringList parts{counted(records, tr("%1 record"), tr("%1 records")), tr("%1 annotated").arg(grouped(annotated)),
                      counted(spans, tr("%1 span"), tr("%1 spans"))};
    if (unchanged > 0)
        parts << tr("%1 known already").arg(grouped(unchanged));
    if (invalid > 0)
        parts << tr("%1 bad").arg(grouped(invalid));
    return parts.join(u", "_s);
}

QString nameOfFile(const QString& path)
{
    const QFileInfo file(path);
    return file.completeBaseName().trimmed().isEmpty() ? file.fileName() : file.completeBaseName();
}

} // namespace spanbench
