#pragma once

#include <QMap>
#include <QStringList>
#include <QTemporaryDir>

#include <optional>
#include <vector>

namespace spanbench {

class Progress;
struct ListedFile;

/// One file of a source. `name` is only shown and matched; it is never used as a path.
struct SourceFile {
    QString name; // with "/" between folders
    QString path;
    std::optional<QByteArray> bytes; // in place of a path

    /// What the file was before it was converted to UTF-8.
    enum Origin { Itself, Parquet, Sheet, Document };
    Origin origin = Itself;
    /// A note on what the conversion has left out.
    QString leftOut;
    /// Why it cannot be read. That matters only if it is opened: a folder may hold anything beside its data.
    QString fault;

    bool isConverted() const { return origin != Itself; }

    QString stem() const;
    QString suffix() const;
};

/// The names of files that were not read, by the reason.
using SkippedFiles = QMap<QString, QStringList>;

/// What the user named: a file, a folder or an archive, as a list of files in natural order.
class Source {
public:
    /// Throws if it cannot be read, or unpacks to more than the limits allow.
    Source(const QString& path, Progress& progress);
    /// As one folder, in the order given.
    Source(const QStringList& paths, Progress& progress);
    explicit Source(std::vector<SourceFile> files) : m_files(std::move(files)) {}

    const std::vector<SourceFile>& files() const { return m_files; }
    /// What a folder or an archive holds besides, such as hidden files and LICENSE.
    const SkippedFiles& skipped() const { return m_skipped; }
    /// Empty unless some of the files' names are not UTF-8.
    const QString& guessedEncodingOfNames() const { return m_encodingOfNames; }
    /// Has other files read in place of these, once they are converted.
    void replaceFiles(std::vector<SourceFile> files) { m_files = std::move(files); }
    qint64 size() const;
    /// A path that lasts as long as this object.
    QString scratchFile();

private:
    std::vector<ListedFile> listFolder(const QString& path, Progress& progress);
    void take(const std::vector<ListedFile>& listed);

    std::vector<SourceFile> m_files;
    SkippedFiles m_skipped;
    QString m_encodingOfNames;
    std::optional<QTemporaryDir> m_scratch;
    int m_scratchFiles = 0;
    /// They keep what they have unpacked.
    std::vector<Source> m_members;
};

/// The innermost folder that holds them all.
QString commonFolder(const QStringList& paths);
/// As a folder's files are ordered.
QStringList inNaturalOrder(QStringList paths);

} // namespace spanbench
