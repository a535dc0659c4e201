#pragma once

#include <QList>
#include <QString>

#include <array>

namespace spanbench {

/// One way in which a file differs from what a project took from it.
struct FileDifference {
    /// `Conflict`: the project has changed the same thing, and keeps its own.
    enum Kind { Conflict, New, Changed, Gone };

    Kind kind = Changed;
    QString subject; // a document, or a part of the ontology
    QString detail;

    QString kindName() const;
};

struct FileDifferences {
    static constexpr int mostListed = 1000;

    /// By kind.
    std::array<int, 4> documents{};
    /// All of the ontology's, and of the documents' the first `mostListed` of each kind.
    QList<FileDifference> listed;
    int inOntology = 0;

    void addDocument(const FileDifference& difference);
    /// Whether there is room to list another document of that kind.
    bool lists(FileDifference::Kind kind) const { return documents.at(kind) < mostListed; }
    bool isEmpty() const { return listed.isEmpty(); }
    /// Whether a document that the project has would change or go, or is in conflict.
    bool touchesKnownDocuments() const;
    /// Such as "2 new documents, 1 changed, 3 changes to the ontology".
    QString summary() const;
};

/// "old → new", from where the two begin to differ.
QString describeRewrite(const QString& before, const QString& after);
QString describeConflict(const QString& ours, const QString& theirs);

} // namespace spanbench
