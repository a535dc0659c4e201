#pragma once

#include "core/formats/Record.h"
#include "core/formats/Source.h"
#include "core/formats/Utf8Stream.h"
#include "core/text/Cutting.h"

#include <QSet>

#include <functional>
#include <unordered_map>

namespace spanbench {

class Progress;

enum class OffsetUnit { CodePoints, Utf16, Graphemes, Bytes, Tokens };
/// As --offsets spells them.
QStringList offsetUnitNames();

/// What the user says of a source. Whatever is empty is detected.
struct ReadOptions {
    QString format;
    QString encoding;
    std::optional<OffsetUnit> offsets;
    /// Whether a span's end is its last character or token, and not the first that is left out.
    std::optional<bool> inclusiveEnds;
    /// What the tags 0, 1, 2 and so on stand for.
    QStringList tagNames;
    /// From one of fieldRoles() to a key or column. An empty name means that there is none.
    QMap<QString, QString> fields;
    /// To an empty name drops a label; "*" stands for all others.
    QMap<QString, QString> labels;
    /// Only this of the source's layers.
    std::optional<QString> part;
    qint64 mostRecords = 0; // 0: all
    /// For Doccano, which writes a document that a member never opened just as one in which they found nothing.
    bool emptyIsUnannotated = false;
    Cut cut = Cut::None;
    /// Files that were chosen together, and are read as a folder's would be. The source's path is then only a name.
    QStringList together;

    /// By `labels`.
    QString newName(const QString& label) const;
    /// For telling one way of importing a file from another.
    QByteArray digest() const;
};

QStringList fieldRoles();

/// What reading found out about the source as a whole.
struct ReadSummary {
    QString format;
    /// Empty unless it was guessed.
    QString encoding;
    /// The source gives offsets, and does not say what they count.
    bool hasOpenOffsets = false;
    bool hasNumberedTags = false;
    /// A key that is not read seems to hold spans.
    bool hasUnreadSpans = false;
    QStringList fields;
    QMap<QString, QString> fieldsInUse;
    QMap<QString, qint64> labels; // before mapping
    QStringList parts;
    std::vector<Problem> notes;
    bool whole = true; // false if it stopped at the most records
};

/// What a format's reader works with: it opens files, and gives records and notes.
class ReadContext {
public:
    /// Thrown through the reader once it has given the most records.
    struct Enough {};

    ReadContext(const Source& source, ReadOptions options, std::function<void(Record&)> sink, Progress& progress);

    const Source& source() const { return m_source; }
    const ReadOptions& options() const { return m_options; }
    /// Later records and notes belong to this file. An `encoding` that the format prescribes overrides the user's.
    Utf8Stream open(const SourceFile& file, const QString& encoding = {});
    /// Gives the reason why a file is not read. One that is neither opened nor skipped is listed all the same.
    void skip(const SourceFile& file, const QString& reason);
    void give(Record& record);
    /// Gives a bad record that holds no document.
    void refuse(qint64 line, const QString& cause, const QString& remedy);
    /// Said once. %1 in it becomes the sum of the counts.
    void note(const QString& cause, qint64 line = 0, qint64 count = 1);
    /// Of the source as a whole, and listed before the notes.
    void warn(const QString& cause, const QString& remedy = {});
    ReadSummary finish();

    /// For what the reader has to say of the source's fields, offsets and tags.
    ReadSummary& summary() { return m_summary; }

    /// For the records that name none.
    std::string split;

private:
    void listSkippedFiles();
    void warnOfSimilarLabels();

    const Source& m_source;
    ReadOptions m_options;
    std::function<void(Record&)> m_sink;
    Progress& m_progress;
    qint64 m_size;
    qint64 m_read = 0;
    qint64 m_given = 0;
    qint64 m_unlistedNotes = 0;
    std::vector<Problem> m_warnings;
    SkippedFiles m_skipped;
    QSet<std::pair<QString, QString>> m_accounted; // the names and paths of files that were opened or skipped
    bool m_skippedLast = false;
    QString m_file;
    ReadSummary m_summary;
    std::unordered_map<std::string, qint64> m_labels;
    QHash<QString, qint64> m_counts;
};

/// A record with this text, finished and without spans.
Record recordOf(const QString& text, qint64 line, const QString& name = {});
/// "train", "dev" or "test", if a file's name says so.
std::string splitInName(const QString& name);
/// Where only one person's work is among them, and no gold, it needs no layer of its own.
void giveAll(ReadContext& context, std::vector<Record>& records);

} // namespace spanbench
