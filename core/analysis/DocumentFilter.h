#pragma once

#include "core/analysis/Scoreboard.h"

namespace spanbench {

class Database;

enum class DocumentOrder { WorstFirst, MostDifferences, BestFirst, AsInFile };

/// What the search box asks for: words, "a phrase", label:NAME, error:KIND, split:NAME and is:STATE. All must hold.
struct DocumentFilter {
    enum class Flag { Scored, Failed, Partial, Dropped, LeftOut, Edited };

    QStringList words;
    QString split;
    std::vector<LabelId> labels;
    std::vector<ErrorKind> errors;
    std::vector<Flag> flags;

    /// Throws on an unknown label, error kind or state, naming those that exist.
    static DocumentFilter parse(const QString& query, const Ontology& ontology);
    /// `key:value`, quoted where the value needs it.
    static QString term(const QString& key, const QString& value);
};

std::vector<DocumentIndex> listDocuments(Database& db, const Dataset& dataset, const Scoreboard& board,
                                         const DocumentFilter& filter, DocumentOrder order, Progress& progress);

} // namespace spanbench
