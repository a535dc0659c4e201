#pragma once

#include "core/formats/ImportReport.h"
#include "core/formats/ImportRequest.h"
#include "core/formats/SpanChecker.h"
#include "core/store/FileRevision.h"
#include "core/store/OntologyRevision.h"

namespace spanbench::store {

/// The side of an import that looks back and ahead: what the file gave earlier, and what to know of it the next time.
class ImportRecorder {
public:
    /// Gives `dataset` the ontology that the import is to use. It and `report` must outlive this.
    ImportRecorder(Database& db, const ImportRequest& request, Dataset& dataset, ImportReport& report);

    /// Null unless the file is a later version of one that was imported.
    FileRevision* revision() { return m_revision ? &*m_revision : nullptr; }
    /// The layer that this part of the file went to before; else 0.
    LayerId earlierLayer(const QString& part) const;
    void teachEarlierNames(SpanChecker& checker) const;

    /// Gives whether the file has had a record on that document for the layer already.
    bool noteRecord(LayerId layer, DocumentIndex document);
    /// Saves the ontology and the file's record. If they changed what the project had, that is one step of undo.
    void finish(const SpanChecker& checker, bool understoodAll);

private:
    ImportedFile fileNow(qsizetype part, const SpanChecker& checker, bool keepsEarlierDocuments);

    Database& m_db;
    const ImportRequest& m_request;
    Dataset& m_dataset;
    ImportReport& m_report;
    Ontology m_ontologyBefore;
    QString m_path;
    QList<ImportedFile> m_earlier;
    std::optional<RecordChange> m_ontologyFile;
    std::optional<FileRevision> m_revision;
    std::map<LayerId, std::vector<bool>> m_met;
};

} // namespace spanbench::store
