#pragma once

#include "core/model/Layer.h"

#include <memory>

namespace spanbench {

/// Something in a file that the user should know about.
struct Problem {
    enum Severity { Note, Invalid };

    Severity severity = Invalid;
    qint64 line = 0; // from 1; 0 for the file as a whole
    QString cause;
    QString remedy;
    QString file; // within a folder or an archive

    /// "FILE:LINE: cause remedy"
    QString describe(const QString& source) const;
};

/// A span as a file gives it, not yet checked against a text or an ontology.
struct RecordSpan {
    qint64 start = 0;
    qint64 end = 0;
    std::string label;
    std::optional<std::string> text;
    std::optional<double> confidence;
    std::string extra;
};

/// One document of a file. Strings are UTF-8, as the project file wants them; `extra` holds JSON members.
struct Record {
    qint64 line = 0;
    std::string name;
    bool numericName = false;
    std::optional<std::string> text;
    std::string split;
    std::string group;
    std::string extra;
    std::vector<RecordSpan> spans;
    Annotation annotation; // without its spans
    std::optional<std::string> reply;
    std::vector<Problem> problems;
    /// False if not even the document could be made out.
    bool readable = true;
    QString file; // within a folder or an archive
    /// Which of the source's layers it belongs to; empty for the main one.
    QString part;
    std::optional<Role> role;
    /// It is about the document of the record before it.
    bool sameDocument = false;
    /// Its id is a tool's own, so an equal text is the same document whatever the ids.
    bool looseName = false;
    /// Its text was made of tokens, so it may pair with a document by their positions.
    bool tokenised = false;
    /// It says that it has no spans, in a format where an empty list may also mean that nobody looked.
    bool emptyOnPurpose = false;

    void reject(const QString& cause, const QString& remedy);
    void note(const QString& cause);
    bool isValid() const;
};

/// Rejects the record, saying where and why the piece is no JSON object.
void explainJsonSyntax(std::string_view piece, Record& record);

} // namespace spanbench
