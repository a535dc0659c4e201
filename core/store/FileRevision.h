#pragma once

#include "core/formats/Record.h"
#include "core/model/Edit.h"
#include "core/model/FileDifference.h"
#include "core/store/ImportedFiles.h"

#include <map>
#include <set>

namespace spanbench::store {

/// Sets a file's records against what its earlier version gave, and plans the edit that brings the difference in.
/// Whatever the user has changed stays. New documents are stored by the import as it goes; the edit lets undo remove
/// them.
class FileRevision {
public:
    /// `dataset` is as it was before, and must outlive this. Its ontology may gain labels meanwhile.
    FileRevision(Database& db, const Dataset& dataset, const QString& earlierPath, FileDifferences& differences);

    /// For a record whose id belongs to a document with another text. False if that document must stay.
    bool replaceText(DocumentIndex document, const Record& record);
    /// For a record on a document that this import has added.
    void noteAdded(LayerId layer, DocumentIndex document, const Record& record, bool isFirstRecord);
    /// For one on a document that the dataset had. True if it differs from the file's earlier record.
    bool compare(LayerId layer, DocumentIndex document, const Annotation& given, Record& record, bool isRepeat);

    /// `files` are the file's layers as they are now. Unless every record was understood, nothing counts as gone.
    Edit finish(const QList<ImportedFile>& files, bool understoodAll);

private:
    struct Revised {
        Annotation annotation;
        std::string extra;
        std::string split;
        std::string group;
    };

    Revised earlierRecord(LayerId layer, DocumentIndex document) const;
    bool isUnchanged(const Revised& earlier, const Revised& later) const;
    void revise(LayerId layer, DocumentIndex document, const Revised& later, FileDifference::Kind kind);
    void dropGone(const ImportedFile& file, const QList<ImportedFile>& files);
    /// Empty if the document may be removed.
    QString reasonToStay(DocumentIndex document) const;
    bool wasInFile(LayerId layer, DocumentIndex document) const;
    void remove(DocumentIndex document);
    void list(FileDifference::Kind kind, DocumentIndex document, const std::function<QString(const Text&)>& detail);
    QString describe(const SpanList& spans, const Text& text, const QString& sign = {}) const;

    Database& m_db;
    const Dataset& m_dataset;
    QString m_path;
    FileDifferences& m_differences;
    QList<ImportedFile> m_imported;
    RetiredLabels m_retired;
    /// The file gave the dataset its documents, and may take them away.
    bool m_ownsDocuments = false;
    std::map<std::pair<LayerId, DocumentIndex>, Revised> m_revised;
    std::set<DocumentIndex> m_removed;
    /// Those that are listed already, since a file may have a record on one for each of its layers.
    std::set<std::pair<FileDifference::Kind, DocumentIndex>> m_listed;
    bool m_replacing = false;
    std::set<RoundId> m_rounds;
    int m_documentCount;
    Edit m_edit;
};

} // namespace spanbench::store
