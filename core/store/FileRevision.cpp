#include "core/store/FileRevision.h"

#include "core/model/SpanMerge.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/store/ProjectFile.h"
#include "core/store/RecordEdits.h"
#include "core/store/RemovedDocuments.h"
#include "core/store/Rounds.h"
#include "core/store/Runs.h"
#include "core/store/SpanCodec.h"

#include <algorithm>

namespace spanbench::store {
namespace {

std::string remarksValue(const Annotation& annotation, const std::string& extra)
{
    return dumpJson({{"fidelity", int(annotation.fidelity)},
                     {"dropped", annotation.droppedCount},
                     {"remarks", annotation.remarks.toStdString()},
                     {"extra", extra}});
}

} // namespace

FileRevision::FileRevision(Database& db, const Dataset& dataset, const QString& earlierPath,
                           FileDifferences& differences)
    : m_db(db), m_dataset(dataset), m_path(earlierPath), m_differences(differences),
      m_imported(importedFiles(db, dataset.id)), m_retired(store::dataset(db, dataset.id).ontology.retired()),
      m_documentCount(dataset.documentCount), m_edit{.records = RecordChanges{dataset.id}}
{
    const LayerId first = layers(db, dataset.id).value(0).id;
    m_ownsDocuments = std::ranges::any_of(
        m_imported, [&](const ImportedFile& file) { return file.layer == first && file.path == m_path; });
}

bool FileRevision::replaceText(DocumentIndex document, const Record& record)
{
    const QString reason = reasonToStay(document);
    list(reason.isEmpty() ? FileDifference::Changed : FileDifference::Conflict, document, [&](const Text& text) {
        const QString change = describeRewrite(text.string(), fromUtf8(*record.text));
        return reason.isEmpty() ? tr("Its text: %1").arg(change)
                                : tr("It keeps its text, because %1. In the file: %2").arg(reason, change);
    });
    m_replacing = reason.isEmpty();
    if (m_replacing)
        remove(document);
    return m_replacing;
}

void FileRevision::noteAdded(LayerId layer, DocumentIndex document, const Record& record, bool isFirstRecord)
{
    m_documentCount = std::max(m_documentCount, document + 1);
    if (const RoundId round = roundOfMember(m_db, layer); round != 0)
        m_rounds.insert(round);
    if (isFirstRecord && !std::exchange(m_replacing, false))
        m_differences.addDocument({FileDifference::New, Document{document, fromUtf8(record.name)}.title(),
                                   excerpt(fromUtf8(*record.text), 120)});
}

FileRevision::Revised FileRevision::earlierRecord(LayerId layer, DocumentIndex document) const
{
    Query row = m_db.query("SELECT coalesce(o.state, a.state), coalesce(o.spans, a.spans), fidelity, dropped, remarks, "
                           "coalesce(a.extra, d.extra), coalesce(imported_split, split), group_name FROM documents d "
                           "LEFT JOIN annotations a ON a.key = ?1 LEFT JOIN originals o ON o.key = ?1 WHERE d.key = ?2",
                           rowKey(layer, document), rowKey(m_dataset.id, document));
    row.next();
    return {{State(row.integer(0)), decodeSpans(row.bytes(1)), Fidelity(row.integer(2)), row.integer(3), row.blob(4)},
            std::string(row.bytes(5)),
            std::string(row.bytes(6)),
            std::string(row.bytes(7))};
}

bool FileRevision::isUnchanged(const Revised& earlier, const Revised& later) const
{
    const Annotation& before = earlier.annotation;
    const Annotation& after = later.annotation;
    return before.state == after.state && areIdentical(before.spans, after.spans) && earlier.extra == later.extra &&
           std::tie(before.fidelity, before.droppedCount, before.remarks) ==
               std::tie(after.fidelity, after.droppedCount, after.remarks) &&
           (!m_ownsDocuments || (earlier.split == later.split && earlier.group == later.group));
}

bool FileRevision::compare(LayerId layer, DocumentIndex document, const Annotation& given, Record& record,
                           bool isRepeat)
{
    const Revised earlier = earlierRecord(layer, document);
    if (isRepeat) {
        const auto revised = m_revised.find({layer, document});
        const Annotation& first = (revised == m_revised.end() ? earlier : revised->second).annotation;
        if (given.state == State::Untouched || (given.state == first.state && given.spans == first.spans))
            return false;
        if (first.state != State::Untouched) {
            record.reject(tr("An earlier record gives this document other spans."),
                          tr("Keep one record per document."));
            return false;
        }
        m_revised.erase({layer, document});
    }
    const bool unlisted = m_db.run("INSERT OR IGNORE INTO annotations (key, state, spans, fidelity, dropped, remarks) "
                                   "VALUES (?, 0, x'', 0, 0, x'')",
                                   rowKey(layer, document)) > 0;
    Revised later{given, record.extra, record.split, record.group};
    if (!unlisted && isUnchanged(earlier, later))
        return false;
    m_revised.emplace(std::pair(layer, document), std::move(later));
    return true;
}

void FileRevision::revise(LayerId layer, DocumentIndex document, const Revised& later, FileDifference::Kind kind)
{
    const Revised earlier = earlierRecord(layer, document);
    const Annotation current = annotation(m_db, layer, document);
    const MergedSpans merged =
        mergeSpans(withCurrentLabels(earlier.annotation.spans, m_retired), current.spans,
                   withCurrentLabels(later.annotation.spans, m_retired), m_dataset.ontology.structure);
    State state = current.state == earlier.annotation.state ? later.annotation.state : current.state;
    if (state == State::Untouched && current.spans.size() + merged.added.size() > merged.removed.size())
        state = State::Draft;
    const Change change{layer, document, current.state, state, merged.removed, merged.added};
    if (!change.isEmpty())
        m_edit.changes.push_back(change);

    const auto note = [&](RecordChange::Kind what, int owner, std::string before, std::string after) {
        const bool differs = before != after;
        // Applying the spans makes an original, which must give way even to an equal one.
        if (differs || what == RecordChange::AsImported)
            m_edit.records->all.push_back({what, owner, {document, document + 1}, std::move(before), std::move(after)});
        return differs;
    };
    note(RecordChange::AsImported, layer, asImportedValue(earlier.annotation), asImportedValue(later.annotation));
    const bool otherKeys = note(RecordChange::Remarks, layer, remarksValue(earlier.annotation, earlier.extra),
                                remarksValue(later.annotation, later.extra));
    const auto details = [](const Revised& record) {
        return dumpJson({{"split", record.split}, {"group", record.group}});
    };
    const bool moved = m_ownsDocuments && note(RecordChange::Details, m_dataset.id, details(earlier), details(later));

    if (merged.inConflict)
        list(FileDifference::Conflict, document, [&](const Text& text) {
            return tr("The project keeps %1. The file has %2.")
                .arg(describe(merged.kept, text), describe(merged.leftOut, text));
        });
    if (change.isEmpty() && !otherKeys && !moved && kind == FileDifference::Changed)
        return;
    list(kind, document, [&](const Text& text) {
        QStringList parts;
        if (kind == FileDifference::New)
            return excerpt(text.string(), 120);
        if (!merged.removed.empty())
            parts << describe(merged.removed, text, u"− "_s);
        if (!merged.added.empty())
            parts << describe(merged.added, text, u"+ "_s);
        if (state != current.state)
            parts << (state == State::Untouched    ? tr("no longer annotated")
                      : state == State::Finished   ? tr("finished")
                      : state == State::Unreviewed ? tr("unreviewed")
                                                   : tr("not finished"));
        if (moved)
            parts << (earlier.split != later.split
                          ? tr("split “%1” → “%2”").arg(fromUtf8(earlier.split), fromUtf8(later.split))
                          : tr("group “%1” → “%2”").arg(fromUtf8(earlier.group), fromUtf8(later.group)));
        if (otherKeys)
            parts << tr("other keys of its record");
        return parts.join(u", "_s);
    });
}

bool FileRevision::wasInFile(LayerId layer, DocumentIndex document) const
{
    return std::ranges::any_of(m_imported, [&](const ImportedFile& file) {
        return file.layer == layer && file.path == m_path &&
               (file.documents ? covers(*file.documents, document)
                               : earlierRecord(layer, document).annotation.state != State::Untouched ||
                                     (m_ownsDocuments && !isEdited(m_db, layer, document)));
    });
}

void FileRevision::dropGone(const ImportedFile& file, const QList<ImportedFile>& files)
{
    for (const DocumentIndex document : listedDocuments(m_db, file.layer)) {
        const auto hasItToo = [&](const ImportedFile& other) {
            return other.layer == file.layer && other.path != m_path && other.documents &&
                   covers(*other.documents, document);
        };
        if (covers(*file.documents, document) || m_removed.contains(document) || !wasInFile(file.layer, document) ||
            std::ranges::any_of(m_imported, hasItToo))
            continue;
        if (isEdited(m_db, file.layer, document)) {
            list(FileDifference::Conflict, document,
                 [](const Text&) { return tr("It is gone from the file, but stays, because it was edited here."); });
        } else if (reasonToStay(document).isEmpty() && std::ranges::none_of(files, [&](const ImportedFile& part) {
                       return covers(*part.documents, document);
                   })) {
            remove(document);
            list(FileDifference::Gone, document, [](const Text& text) { return excerpt(text.string(), 120); });
        } else {
            Revised nothing = earlierRecord(file.layer, document);
            nothing.annotation = {};
            revise(file.layer, document, nothing, FileDifference::Gone);
        }
    }
}

QString FileRevision::reasonToStay(DocumentIndex document) const
{
    if (!m_ownsDocuments)
        return tr("it came from another file");
    if (absenceOf(m_db, m_dataset.id, document) != Absence::None)
        return tr("it was removed or excluded here");
    if (isInRound(m_db, m_dataset.id, document))
        return tr("it is in a round");
    Query worked = m_db.query(
        "SELECT name, key IN (SELECT key FROM originals) FROM layers CROSS JOIN annotations ON key = (id << 32) | ?1 "
        "WHERE dataset = ?2 AND (key IN (SELECT key FROM originals) OR role != ?3 AND state != 0 AND id NOT IN "
        "(SELECT layer FROM imported_files WHERE path = ?4))",
        document, m_dataset.id, Role::Model, m_path);
    if (!worked.next())
        return {};
    return worked.integer(1) != 0 ? tr("it was edited here") : tr("the layer “%1” has work on it").arg(worked.text(0));
}

void FileRevision::remove(DocumentIndex document)
{
    m_removed.insert(document);
    m_edit.records->all.push_back(
        RecordChange::ofAbsence(m_dataset.id, {document, document + 1}, Absence::None, Absence::Gone));
}

Edit FileRevision::finish(const QList<ImportedFile>& files, bool understoodAll)
{
    for (const auto& [place, later] : m_revised)
        revise(place.first, place.second, later,
               wasInFile(place.first, place.second) ? FileDifference::Changed : FileDifference::New);
    for (const ImportedFile& file : understoodAll ? files : QList<ImportedFile>())
        dropGone(file, files);

    const Range added{m_dataset.documentCount, m_documentCount};
    if (!added.isEmpty())
        m_edit.records->all.push_back(RecordChange::ofAbsence(m_dataset.id, added, Absence::Gone, Absence::None));
    for (const RoundId round : m_rounds) {
        if (!hasLeftProject(m_db, round))
            m_edit.records->all.push_back({RecordChange::InRound, round, added, "false", "true"});
        else
            m_differences.listed.append({FileDifference::Conflict, store::round(m_db, round).name,
                                         tr("The round has been shared out, so the new documents do not join it.")});
    }
    return std::move(m_edit);
}

void FileRevision::list(FileDifference::Kind kind, DocumentIndex document,
                        const std::function<QString(const Text&)>& detail)
{
    if (!m_listed.insert({kind, document}).second)
        return;
    if (!m_differences.lists(kind))
        return m_differences.addDocument({kind});
    const Document stored = store::document(m_db, m_dataset.id, document);
    m_differences.addDocument({kind, stored.title(), detail(stored.text)});
}

QString FileRevision::describe(const SpanList& spans, const Text& text, const QString& sign) const
{
    constexpr size_t mostNamed = 4;
    QStringList parts;
    for (size_t i = 0; i < std::min(spans.size(), mostNamed); ++i)
        parts << u"%1“%2” %3"_s.arg(sign, excerpt(text.slice(spans[i].range()), 30),
                                    m_dataset.ontology.label(spans[i].label).name);
    if (spans.size() > mostNamed)
        parts << u"…"_s;
    return parts.isEmpty() ? tr("no span there") : parts.join(u", "_s);
}

} // namespace spanbench::store
