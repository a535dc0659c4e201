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

    /// "FILE:LINE: cause remedy"
    QString describe(const QString& file) const;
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

    void reject(const QString& cause, const QString& remedy);
    void note(const QString& cause);
    bool isValid() const;
};

class RecordReader {
public:
    virtual ~RecordReader() = default;
    /// False at the end. A bad record comes back with its problems; only an unreadable file throws.
    virtual bool next(Record& record) = 0;
    virtual qint64 bytesRead() const = 0;
    virtual qint64 size() const = 0;
};

/// Chooses the reader for a file.
std::unique_ptr<RecordReader> openRecords(const QString& path);

} // namespace spanbench
