#pragma once

#include "core/formats/Record.h"
#include "core/store/Database.h"

#include <QHash>
#include <functional>

namespace spanbench::store {

/// Finds the document that each record of one file is about, adding those that the dataset lacks.
class DocumentMatcher {
public:
    struct Match {
        DocumentIndex index = 0;
        bool added = false;
        /// The record has another text, which the document did not take.
        bool otherText = false;
    };

    /// For a later version of a file, where an id may have another text by now. It gives whether that document makes
    /// way for a new one.
    using TextReplacer = std::function<bool(DocumentIndex, const Record&)>;

    /// For `newText`, a record with an id of its own is a document of its own, though another have the same text, and
    /// a document that the user has removed comes anew.
    DocumentMatcher(Database& db, const Dataset& dataset, TextReplacer replaceText = {}, bool newText = false);

    /// Fills in the record's text if it left that out. Gives nothing for a record that it rejects.
    std::optional<Match> match(Record& record);
    int pairedByTokens() const { return m_pairedByTokens; }

private:
    struct Stored {
        DocumentIndex index;
        std::string name;
        std::string text;
    };

    std::optional<Match> find(Record& record);
    Match reviseText(Record& record, DocumentIndex index);
    std::optional<DocumentIndex> takeByTokens(Record& record, DocumentIndex index);
    Stored load(DocumentIndex index);
    std::optional<Stored> findByName(const std::string& name);
    std::optional<DocumentIndex> takeByText(const Record& record);
    DocumentIndex add(const Record& record);
    void remember(std::string_view name, DocumentIndex index);

    Database& m_db;
    DatasetId m_dataset;
    TextReplacer m_replaceText;
    int m_earlierCount;
    int m_count;
    bool m_newText;
    bool m_hasUnnamed = false;
    QByteArray m_uid;
    // By hash, checked against the file: a million names or texts would not fit in memory.
    QHash<quint32, DocumentIndex> m_byName;
    std::optional<std::vector<std::pair<size_t, DocumentIndex>>> m_byText; // sorted; made on first use
    QHash<size_t, size_t> m_repeatsTaken;
    std::vector<bool> m_taken;
    std::unordered_map<std::string, DocumentIndex> m_aliases; // loose names that paired by text
    std::optional<DocumentIndex> m_last = -1;
    int m_pairedByTokens = 0;
};

} // namespace spanbench::store
