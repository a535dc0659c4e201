#include "core/store/Import.h"

#include "core/base/Log.h"
#include "core/formats/SpanChecker.h"
#include "core/formats/read/Formats.h"
#include "core/formats/read/Readers.h"
#include "core/model/Remarks.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/DocumentMatcher.h"
#include "core/store/ProjectFile.h"

#include "core/formats/OntologyAttributes.h"
#include "core/formats/RecordRelay.h"
#include "core/store/ImportRecorder.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUtf8StringView>

namespace spanbench::store {
namespace {

Dataset prepareDataset(Database& db, const ImportRequest& request, const OpenSource& source)
{
    if (const auto existing = findDataset(db, request.datasetName))
        return *existing;
    return dataset(db, createDataset(db, request.datasetName,
                                     request.ontology ? *request.ontology : source.ontology().value_or(Ontology())));
}

LayerId prepareLayer(Database& db, const ImportRequest& request, DatasetId dataset, const Record& record)
{
    const bool main = record.part.isEmpty();
    const QString name = main                ? request.layerName
                         : request.newLayers ? freeLayerName(db, dataset, record.part)
                                             : record.part;
    if (const auto existing = findLayer(db, dataset, name))
        return existing->id;
    const bool gold = !goldLayer(db, dataset) || name == roleName(Role::Gold);
    return createLayer(db, {.dataset = dataset,
                            .name = name,
                            .role = (main ? request.role : record.role).value_or(gold ? Role::Gold : Role::Model),
                            .source = QFileInfo(request.path).absoluteFilePath(),
                            .fingerprint = request.fingerprint});
}

class Importer {
public:
    Importer(Database& db, const ImportRequest& request, const OpenSource& source, Progress& progress)
        : m_db(db), m_request(request), m_source(source), m_progress(progress),
          m_dataset(prepareDataset(db, request, source)), m_recorder(db, request, m_dataset, m_report),
          m_matcher(db, m_dataset, textReplacer(), bringsNewText()), m_checker(m_dataset.ontology)
    {
        m_recorder.teachEarlierNames(m_checker);
        m_report.path = request.path;
        m_report.dataset = m_dataset.id;
    }

    ImportReport run()
    {
        const int labelsBefore = m_dataset.ontology.idLimit();
        const auto sink = [this](Record& record) {
            m_progress.throwIfCancelled();
            ++m_report.records;
            const int usable = m_report.usable;
            if (record.readable)
                take(record);
            m_understoodAll = m_understoodAll && m_report.usable > usable;
            m_report.invalid += !record.isValid();
            for (Problem& problem : record.problems) {
                problem.file = problem.file.isEmpty() ? record.file : problem.file;
                list(problem);
            }
        };
        ReadSummary summary;
        relayRecords([&](const RecordSink& give) { summary = m_source.read(give, m_progress); }, sink);
        m_report.source = std::move(summary);
        if (m_report.records == 0 && m_request.read.part && !m_report.source.parts.isEmpty())
            throw Error(Error::BadInput, tr("%1 has no layer “%2”. It has: %3.")
                                             .arg(m_request.path, *m_request.read.part,
                                                  excerpt(m_report.source.parts.join(u", "_s), 300)));
        if (m_report.records == 0)
            throw Error(Error::BadInput, tr("%1 holds no records.").arg(m_request.path));
        m_report.problems.insert(m_report.problems.begin(), m_report.source.notes.begin(), m_report.source.notes.end());
        m_report.layer = m_report.layers.value(std::max<qsizetype>(0, m_report.parts.indexOf(QString())));
        if (const auto note = m_report.noteOnReplies(); note && !m_request.repliesOnly)
            list(*note);
        noteMismatches(labelsBefore);
        if (const QString unread = m_request.ontology ? unreadAttributes(*m_request.ontology) : QString();
            !unread.isEmpty())
            list({Problem::Note, 0, unread});
        if (labelsBefore == 0)
            m_dataset.ontology.sortByName();
        if (m_report.invalid > 0 && (!m_request.skipInvalid || m_report.usable == 0))
            return m_report;
        m_recorder.finish(m_checker, m_understoodAll);
        m_report.declined = m_request.accepts && !m_request.accepts(m_report);
        m_report.imported = !m_report.declined;
        return m_report;
    }

private:
    /// Short pieces such as "Yes." recur from text to text, and must not be taken for one another.
    bool bringsNewText() const
    {
        return m_request.addsDocuments ||
               (m_request.read.cut != Cut::None && m_source.format().isRawText() && m_request.earlierPath.isEmpty());
    }

    DocumentMatcher::TextReplacer textReplacer()
    {
        if (!m_recorder.revision())
            return {};
        return [this](DocumentIndex index, const Record& record) {
            return m_recorder.revision()->replaceText(index, record);
        };
    }

    void take(Record& record)
    {
        // simdjson has checked unified records already.
        if (record.text && m_source.format().readFile != readUnified && !QUtf8StringView(*record.text).isValidUtf8())
            return record.reject(tr("The text is not UTF-8."),
                                 tr("Save the file as UTF-8, or name its encoding (--encoding)."));
        const auto match = m_matcher.match(record);
        if (!match)
            return;
        m_report.newDocuments += match->added;
        constexpr qsizetype mostLayers = 500;
        if (!m_report.parts.contains(record.part)) {
            if (m_report.parts.size() == mostLayers)
                throw Error(Error::BadInput,
                            tr("%1 holds more than 500 layers. Choose one (--part).").arg(m_request.path));
            m_report.parts << record.part;
            const LayerId earlier = m_recorder.earlierLayer(record.part);
            m_report.layers << (earlier != 0 ? earlier : prepareLayer(m_db, m_request, m_dataset.id, record));
        }
        m_report.layer = m_report.layers[m_report.parts.indexOf(record.part)];
        const bool isRepeat = m_recorder.noteRecord(m_report.layer, match->index);
        ++m_report.usable;
        if (match->otherText)
            return;
        if (m_request.addsDocuments && match->index < m_dataset.documentCount) {
            ++m_report.unchanged;
            return;
        }
        Annotation annotation = annotationOf(record);
        if (!record.isValid())
            annotation = {};
        if (FileRevision* revision = m_recorder.revision(); revision && match->index >= m_dataset.documentCount) {
            revision->noteAdded(m_report.layer, match->index, record, match->added);
        } else if (revision) {
            if (record.isValid() && revision->compare(m_report.layer, match->index, annotation, record, isRepeat))
                count(annotation);
            else
                m_report.unchanged += record.isValid();
            return;
        }
        // A new document keeps the record's unknown keys, and the layers that runs make later inherit them.
        const auto extra = match->added ? std::nullopt : std::optional<std::string_view>(record.extra);
        const bool inserted =
            m_db.run("INSERT OR IGNORE INTO annotations (key, state, spans, fidelity, dropped, remarks, extra) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     rowKey(m_report.layer, match->index), annotation.state, encodeSpans(annotation.spans),
                     annotation.fidelity, annotation.droppedCount, annotation.remarks, extra);
        if (inserted || (record.isValid() && reconcile(record, match->index, annotation))) {
            count(annotation);
            m_unreadKeys += annotation.state == State::Untouched && record.extra.find("\":[") != std::string::npos;
        }
    }

    void count(const Annotation& annotation)
    {
        m_report.annotated += annotation.state != State::Untouched;
        m_report.spans += std::ssize(annotation.spans);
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
            m_report.countReply(annotation);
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
            return other.state == given.state &&
                   other.spans == withCurrentLabels(given.spans, m_dataset.ontology.retired());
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
        record.reject(
            tr("The layer “%1” has other spans for this document already.").arg(layer(m_db, m_report.layer).name),
            tr("Keep one record per document, or import the file as a layer of its own."));
        return false;
    }

    void noteMismatches(int labelsBefore)
    {
        const auto note = [&](const QString& cause, const QString& remedy) { list({Problem::Note, 0, cause, remedy}); };
        if (m_dataset.documentCount > 0 && !m_recorder.revision() && !bringsNewText() &&
            m_report.newDocuments == m_report.records)
            note(tr("No record is about a document that “%1” had.").arg(m_dataset.name),
                 tr("Documents pair by “doc_id”, or by their text where there is none."));
        if (m_matcher.pairedByTokens() > 0)
            note(tr("The tokens of %1 differ from the dataset's. They were paired by position, and the dataset's text "
                    "holds.")
                     .arg(countedDocuments(m_matcher.pairedByTokens())),
                 {});
        if (m_report.annotated == 0 && m_unreadKeys > 0)
            note(tr("No record has “annotations”, so nothing counts as annotated."),
                 tr("If the spans stand under another key, choose it as their field (--from json --field spans=KEY)."));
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
    const OpenSource& m_source;
    Progress& m_progress;
    Dataset m_dataset;
    ImportReport m_report;
    ImportRecorder m_recorder;
    DocumentMatcher m_matcher;
    SpanChecker m_checker;
    bool m_understoodAll = true;
    std::array<qint64, 2> m_listed{};
    int m_unreadKeys = 0;
};

} // namespace

ImportReport importFile(Database& db, const ImportRequest& request, Progress& progress)
{
    const qint64 began = nowMs();
    const OpenSource source(request.exportedCopy.isEmpty() ? request.path : request.exportedCopy, request.read,
                            progress);
    // With WAL every page is written twice. An empty file that nobody else has open does as well with a journal.
    const bool direct = !request.addsDocuments && !db.path().isEmpty() && !db.scalar("SELECT 1 FROM documents") &&
                        attempt([&] { db.runScript("PRAGMA journal_mode = DELETE"); });
    const auto backToWal = qScopeGuard([&] {
        // Should this fail, opening the project does it.
        if (direct)
            std::ignore = attempt([&] { db.runScript("PRAGMA journal_mode = WAL"); });
    });
    Transaction transaction(db);
    ImportReport report = Importer(db, request, source, progress).run();
    progress.throwIfCancelled();
    if (report.imported)
        transaction.commit();
    qCDebug(projectLog) << "read" << report.records << "records," << report.invalid << "bad, for layer" << report.layer
                        << "in" << nowMs() - began << "ms; imported:" << report.imported;
    return report;
}

} // namespace spanbench::store
